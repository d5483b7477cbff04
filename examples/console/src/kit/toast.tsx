import { signal } from "@preact/signals";
import { CircleAlert, CircleCheck } from "lucide-preact";
import type { VNode } from "preact";

interface Toast {
  text: string;
  tone: "success" | "danger";
}

const LASTS_MS = { success: 3500, danger: 10_000 };
const toasts = signal<Toast[]>([]);

export function toast(text: string, tone: Toast["tone"] = "success"): void {
  const added = { text, tone };
  toasts.value = [...toasts.value.filter((one) => one.text !== text), added].slice(-3);
  setTimeout(() => {
    toasts.value = toasts.value.filter((one) => one !== added);
  }, LASTS_MS[tone]);
}

export function ToastHost(): VNode {
  return (
    <div class="toasts" role="status">
      {toasts.value.map(({ text, tone }) => (
        <p key={text} class={`toast ${tone}`}>
          {tone === "success" ? (
            <CircleCheck aria-hidden="true" />
          ) : (
            <CircleAlert aria-hidden="true" />
          )}
          {text}
        </p>
      ))}
    </div>
  );
}
