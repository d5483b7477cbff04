import type { JSX } from "preact";
import { useStrings } from "../chat/context.ts";
import { Icon, type IconName } from "./icon.tsx";

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ButtonProps {
  label: string;
  icon?: IconName;
  onClick(): void;
}

export function Button({ label, icon, onClick }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

interface MoreProps {
  label: string;
  /** The pair from `useState`. */
  toggle: [expanded: boolean, setExpanded: (expanded: boolean) => void];
}

export function More({ label, toggle: [expanded, setExpanded] }: MoreProps): JSX.Element {
  const strings = useStrings();
  return (
    <button
      type="button"
      class="more"
      aria-expanded={expanded}
      onClick={() => setExpanded(!expanded)}
    >
      {expanded ? strings.lessDetails : label}
    </button>
  );
}
