import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../kit/index.ts";
import { t } from "./strings.ts";

export function formatDuration(milliseconds: number): string {
  return milliseconds < 1000
    ? t.milliseconds(formatNumber(milliseconds))
    : t.seconds(formatNumber(milliseconds / 1000, { maximumFractionDigits: 2 }));
}

/** Its content is made, and so loaded, only once it is opened. */
export function Disclosure(props: {
  label: ComponentChildren;
  children(): ComponentChildren;
}): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="log-details" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.label}</summary>
      {isOpen && props.children()}
    </details>
  );
}

export function Code({ text }: { text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <pre class="log-code" tabIndex={0}>
      {text}
    </pre>
  );
}
