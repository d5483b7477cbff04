import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { common } from "./strings.ts";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input, textarea, select")?.focus();
    // Closing, unlike removing, returns the focus.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onCancel={onClose}
    >
      <div class="heading">
        <h2 id={id}>{title}</h2>
        <Button variant="quiet" small icon={X} aria-label={common.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
