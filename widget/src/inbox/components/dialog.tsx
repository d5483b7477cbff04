import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isComposing } from "../model/shortcuts.ts";
import { useDesk, useStrings } from "./hooks.ts";
import { IconButton } from "./parts.tsx";

interface Props {
  title: string;
  /** Where the focus goes afterwards. Default: where it was. */
  focusAfter?: string;
  children: ComponentChildren;
}

export function Dialog({ title, focusAfter, children }: Props): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("input, .primary")?.focus();
    return () => {
      dialog.close();
      if (focusAfter) desk.app.focus(focusAfter);
    };
  }, []);

  /** The arrows move among the choices, and Enter in the search field takes the first. */
  function onKeyDown(event: KeyboardEvent): void {
    const stops = [...(ref.current?.querySelectorAll<HTMLElement>(".search input, .choice") ?? [])];
    const at = stops.indexOf(event.target as HTMLElement);
    if (isComposing(event)) return;
    if (event.key === "Escape") desk.show();
    else if (at < 0) return;
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && stops[at]?.matches("input")) stops[1]?.click();
    else return;
    event.preventDefault();
  }

  return (
    <dialog
      ref={ref}
      aria-labelledby="dialog-title"
      onCancel={() => desk.show()}
      onKeyDown={onKeyDown}
    >
      <div class="dialog-header">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label={t.close} onClick={() => desk.show()} />
      </div>
      {children}
    </dialog>
  );
}
