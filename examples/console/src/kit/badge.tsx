import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

export type Tone = "neutral" | "info" | "success" | "warning" | "danger";

interface Props {
  tone?: Tone;
  children: ComponentChildren;
}

export function Badge({ tone = "neutral", children }: Props): VNode {
  return <span class={`badge tone-${tone}`}>{children}</span>;
}

const ICONS = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

/** A message in the flow of the page. */
export function Notice(props: Props & { action?: ComponentChildren }): VNode {
  const { tone = "info", action, children } = props;
  const Icon = ICONS[tone];
  return (
    <div class={`notice tone-${tone}`} role={tone === "danger" ? "alert" : "status"}>
      <Icon aria-hidden="true" />
      <div>{children}</div>
      {action}
    </div>
  );
}
