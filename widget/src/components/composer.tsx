import type { JSX } from "preact";
import { useModel, useStrings } from "../chat/model.ts";
import type { Host } from "../contract.ts";
import { Icon } from "./icon.tsx";

/** Safari ends a composition before `keydown`, and leaves only the key code to tell by. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** For a pressed button that is about to vanish. On a touch screen, it would raise the keyboard. */
export function focusInput({ shadow }: Host): void {
  if (!matchMedia("(pointer: coarse)").matches) shadow.querySelector("textarea")?.focus();
}

export function Composer(): JSX.Element {
  const { draft, busy, problem, shop, send } = useModel();
  const strings = useStrings();
  const canSend = !busy.value && /\S/.test(draft.value);

  function submit(event: Event): void {
    event.preventDefault();
    const text = draft.value;
    if (busy.value || !text.trim()) return;
    draft.value = "";
    void send(text);
  }

  return (
    <form class="composer" onSubmit={submit}>
      {problem.value && (
        <div class="problem" role="alert">
          <Icon name="info" />
          <p>{problem.value.text}</p>
          {problem.value.retry && (
            <button type="button" onClick={problem.value.retry}>
              {strings.retry}
            </button>
          )}
        </div>
      )}
      <div class="field">
        <div class="grows" data-text={draft.value}>
          <textarea
            part="input"
            name="message"
            rows={1}
            enterkeyhint="send"
            aria-label={strings.input}
            placeholder={strings.placeholder}
            value={draft.value}
            onInput={(event) => {
              draft.value = event.currentTarget.value;
            }}
            onKeyDown={(event) => {
              if (event.key === "Enter" && !event.shiftKey && !isComposing(event)) submit(event);
            }}
          />
        </div>
        <button type="submit" class="send" aria-label={strings.send} aria-disabled={!canSend}>
          <Icon name="up" />
        </button>
      </div>
      <p class="disclaimer">
        {shop.value?.offline ? strings.offlineDisclaimer : strings.disclaimer}
      </p>
    </form>
  );
}
