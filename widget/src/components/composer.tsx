import type { ChatSnapshot } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useModel, useStrings } from "../chat/context.ts";
import { isBusy } from "../chat/state.ts";
import { fill } from "../text/fill.ts";
import { Icon } from "./icon.tsx";
import { Handoff } from "./next-steps.tsx";
import { Problem } from "./notes.tsx";

/** Safari ends a composition before `keydown`, and leaves only the key code to tell by. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function Composer(): JSX.Element {
  const { chat, state, set, send, attempt } = useModel();
  const { draft, problem, shop, snapshot, strings } = state;
  const { context, reply } = snapshot;
  const canSend = !isBusy(snapshot) && /\S/.test(draft);

  function submit(): void {
    if (!canSend) return;
    set({ draft: "" });
    void send(draft);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    submit();
  }

  function onClick({ detail: clicks }: MouseEvent): void {
    if (!reply) submit();
    // The second half of a double click on Send must not stop the answer.
    else if (clicks < 2) void attempt(chat.stop());
  }

  return (
    <div class="composer">
      <Handoff />
      {problem && (
        <div role="alert">
          <Problem {...problem} />
        </div>
      )}
      <div class="field">
        <div class="grows" data-text={draft}>
          <textarea
            part="input"
            name="message"
            rows={1}
            enterkeyhint="send"
            aria-label={strings.input}
            placeholder={snapshot.state === "ai" ? strings.placeholder : strings.staffPlaceholder}
            value={draft}
            onInput={(event) => {
              set({ draft: event.currentTarget.value });
              chat.typing();
            }}
            onKeyDown={onKeyDown}
          />
        </div>
        <button
          type="button"
          class="send"
          part="send"
          aria-label={reply ? strings.stop : strings.send}
          aria-disabled={!reply && !canSend}
          onClick={onClick}
        >
          <Icon name={reply ? "stop" : "up"} />
        </button>
      </div>
      <p class="disclaimer">
        <span hidden={snapshot.state !== "ai"}>
          {shop && (shop.offline ? strings.offlineDisclaimer : strings.disclaimer)}
        </span>
        {context && !shop?.offline && snapshot.state === "ai" && <ContextUse {...context} />}
        {shop && (
          <button type="button" onClick={() => set({ screen: "memory" })}>
            {strings.memory}
          </button>
        )}
      </p>
    </div>
  );
}

/** How full the model's input is. */
function ContextUse({
  usedTokens,
  limitTokens,
  layer,
}: NonNullable<ChatSnapshot["context"]>): JSX.Element {
  const strings = useStrings();
  const percent = Math.ceil((usedTokens / limitTokens) * 100);
  const use = fill(strings.context, percent);
  return <span>{layer === "full" ? use : fill(strings.summarised, use)}</span>;
}
