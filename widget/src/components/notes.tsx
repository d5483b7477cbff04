import type { ComponentChildren, JSX } from "preact";
import { useModel } from "../chat/context.ts";
import { Button } from "./buttons.tsx";
import { focusInput } from "./focus-input.ts";
import { Icon, type IconName } from "./icon.tsx";

/** A quiet line. Without an icon, it pulses. */
export function Note({
  icon,
  children,
}: {
  icon?: IconName;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p class="note">
      {icon ? <Icon name={icon} /> : <span class="pulse" />}
      {children}
    </p>
  );
}

interface ProblemProps {
  text: string;
  /** It was the shopper's own choice, so it is not red. */
  calm?: boolean;
  retry?(): void;
}

export function Problem({ text, calm, retry }: ProblemProps): JSX.Element {
  const { host, state } = useModel();
  const onClick = () => {
    retry?.();
    focusInput(host);
  };
  return (
    <div class={calm ? "problem calm" : "problem"}>
      <Icon name="info" />
      <p>{text}</p>
      {retry && <Button label={state.strings.retry} onClick={onClick} />}
    </div>
  );
}
