import { LoaderCircle, type LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { Link } from "wouter-preact";
import { useAction } from "./use-action.ts";

interface Look {
  variant?: "plain" | "primary" | "danger" | "quiet";
  small?: boolean;
  icon?: LucideIcon;
  /** Without children, give an `aria-label`. */
  children?: ComponentChildren;
}

interface ButtonProps extends Look, Omit<ButtonHTMLAttributes, keyof Look | "onClick"> {
  /** While its promise is pending the button is busy, and a failure is shown as a toast. */
  onClick?(): unknown;
  busy?: boolean;
}

function classOf({ variant = "plain", small, children }: Look): string {
  return `button ${variant}${small ? " small" : ""}${children ? "" : " icon-only"}`;
}

export function Button(props: ButtonProps): VNode {
  const { variant, small, icon, children, onClick, busy, ...attributes } = props;
  const action = useAction(() => onClick?.());
  const isBusy = busy || action.busy;
  const Icon = isBusy && icon ? LoaderCircle : icon;
  return (
    <button
      type="button"
      class={classOf(props)}
      aria-busy={isBusy}
      title={props["aria-label"]}
      onClick={() => isBusy || action.run()}
      {...attributes}
    >
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </button>
  );
}

/** `href` is below the shop, as in "/catalog". */
export function LinkButton(props: Look & { href: string }): VNode {
  const { href, icon: Icon, children } = props;
  return (
    <Link href={href} className={classOf(props)}>
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </Link>
  );
}
