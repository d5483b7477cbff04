import type { JSX } from "preact";
import { useModel, useStrings } from "../chat/model.ts";
import { Icon } from "./icon.tsx";
import { LiveReply, Working } from "./live-reply.tsx";
import { ShopperBubble, StoredMessage } from "./message.tsx";
import { useFollowScroll } from "./use-follow-scroll.ts";
import { Welcome } from "./welcome.tsx";

export function Transcript(): JSX.Element {
  const { snapshot, loaded } = useModel();
  const strings = useStrings();
  const { messages, sending, reply, state } = snapshot.value;
  const { scroller, isAway, onScroll, jumpToEnd } = useFollowScroll(snapshot.value);
  const isEmpty = !messages.length && !sending;
  const isNew = sending && !messages.some(({ id }) => id === sending.id);

  return (
    <div class="transcript">
      <section
        class="scroller"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
        tabIndex={0}
        aria-label={strings.conversation}
        onScroll={onScroll}
      >
        {isEmpty && (loaded.value ? <Welcome /> : <Working label={strings.loading} />)}
        {messages.map((message) => (
          <StoredMessage key={message.id} message={message} retrying={message.id === sending?.id} />
        ))}
        {isNew && <ShopperBubble text={sending.text} />}
        {(reply || (sending && state === "ai")) && <LiveReply reply={reply} />}
        {state !== "ai" && (
          <p class="handoff" role="status">
            <Icon name="person" />
            {strings[state]}
          </p>
        )}
      </section>
      {isAway && !isEmpty && (
        <button type="button" class="jump" aria-label={strings.jumpToEnd} onClick={jumpToEnd}>
          <Icon name="down" />
        </button>
      )}
    </div>
  );
}
