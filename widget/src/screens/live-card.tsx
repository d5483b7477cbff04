import type { ComponentChildren, JSX } from "preact";
import type { ScreenProps } from "./contract.ts";
import { Note, Problem, useLayoutEffect } from "./kit.ts";
import type { Live } from "./use-live.ts";

interface Props extends Pick<ScreenProps, "strings" | "describe" | "onShown"> {
  live: Live<{ title: string }>;
  /** What to say of a press that failed. */
  refused: string;
  children: ComponentChildren;
}

/** The frame of a case or a proposal, which says when what it shows may be out of date. */
export function LiveCard(props: Props): JSX.Element | null {
  const { live, refused, strings, describe, onShown, children } = props;
  const { value, failure, refusal, isPressed, refresh } = live;
  useLayoutEffect(() => onShown?.(), [value, failure, refusal, isPressed]);

  if (failure?.code === "not_found") return null;
  const text = refusal ? refused : failure && describe(failure);
  const problem = text && (
    <div role="alert">
      <Problem text={text} retry={refusal ? undefined : refresh} />
    </div>
  );
  if (!value) return problem || <Note>{strings.loading}</Note>;
  return (
    <section class="live-card" part="live-card" tabIndex={-1}>
      {children}
      {problem}
    </section>
  );
}

interface ChoiceProps {
  label: string;
  isMain?: boolean;
  isWaiting?: boolean;
  onPress(): void;
}

export function Choice({ label, isMain, isWaiting, onPress }: ChoiceProps): JSX.Element {
  function onClick({ detail, currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): void {
    // The second click of a double click may find another button in the first one's place.
    if (detail > 1) return;
    currentTarget.closest("section")?.focus({ preventScroll: true });
    onPress();
  }

  return (
    <button
      type="button"
      class={isMain ? "button main" : "button"}
      aria-disabled={isWaiting}
      onClick={onClick}
    >
      {label}
    </button>
  );
}
