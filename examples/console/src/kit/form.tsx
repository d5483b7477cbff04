import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "./badge.tsx";
import { Button } from "./button.tsx";
import { describeError } from "./errors.ts";
import { common } from "./strings.ts";
import { useAction } from "./use-action.ts";

interface Props {
  /** A failure is shown above the buttons, and what was typed stays. */
  onSubmit(): unknown;
  /** Default: "Save". */
  submit?: string;
  /** Puts the button beside a lone field. */
  inline?: boolean;
  /** Further buttons. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Form({ onSubmit, submit, inline, actions, children }: Props): VNode {
  const [error, setError] = useState<unknown>();
  const action = useAction(() => {
    setError(undefined);
    return onSubmit();
  }, setError);

  return (
    <form
      class={inline ? "inline-form" : "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        action.run();
      }}
    >
      {children}
      {Boolean(error) && <Notice tone="danger">{describeError(error)}</Notice>}
      <div class="row form-actions">
        <Button type="submit" variant={inline ? "plain" : "primary"} busy={action.busy}>
          {submit ?? common.save}
        </Button>
        {actions}
      </div>
    </form>
  );
}
