import type { JSX } from "preact";
import { useModel } from "../chat/context.ts";
import { isBusy } from "../chat/state.ts";
import { fill } from "../text/fill.ts";
import { focusInput } from "./focus-input.ts";

interface Props {
  look: "chip" | "row";
  labels: string[];
  /** The question, with `{}` for the label. */
  template?: string;
}

/** Buttons that each ask a question. */
export function Questions({ look, labels, template = "{}" }: Props): JSX.Element {
  const { host, state, send } = useModel();

  function ask(label: string): void {
    if (isBusy(state.snapshot)) return;
    void send(fill(template, label));
    focusInput(host);
  }

  return (
    <div class={`${look}s`}>
      {labels.map((label) => (
        <button type="button" class={look} onClick={() => ask(label)}>
          {label}
        </button>
      ))}
    </div>
  );
}
