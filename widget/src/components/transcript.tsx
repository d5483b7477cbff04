import type { Message } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useModel } from "../chat/context.ts";
import { reportTextLink } from "../chat/text-links.ts";
import { Button, IconButton } from "./buttons.tsx";
import { LazyView } from "./lazy-screen.tsx";
import { LiveReply } from "./live-reply.tsx";
import { ShopperBubble, StoredMessage } from "./message.tsx";
import { Suggestions } from "./next-steps.tsx";
import { Note } from "./notes.tsx";
import { useFollowScroll } from "./use-follow-scroll.ts";
import { Welcome } from "./welcome.tsx";

/** A long conversation is drawn this many messages at a time, so that opening it stays quick. */
const BATCH = 12;
/** Sending folds away all but this many, so that layout costs no more as the talk goes on. */
const MOST_DRAWN = 40;

/** Give it the conversation's id as its key: it starts at the end of what it is first given. */
export function Transcript(): JSX.Element {
  const model = useModel();
  const { state: chatState } = model;
  const { snapshot, loaded, shown, shop, strings } = chatState;
  const { messages, sending, reply, state, staffTyping } = snapshot;
  const { scroller, isAway, onScroll, jumpToEnd, follow, keepPlace } = useFollowScroll(snapshot);
  const [first, setFirst] = useState(Math.max(0, messages.length - BATCH));
  if (sending && messages.length - first > MOST_DRAWN) setFirst(messages.length - MOST_DRAWN);
  const isEmpty = !messages.length && !sending;
  const isNew = sending && !messages.some(({ id }) => id === sending.id);
  const showEarlier = () => {
    keepPlace();
    setFirst(Math.max(0, first - BATCH));
  };

  /** Its key lets it move down to a newer message. Opening the chat reads it afresh. */
  function cardUnder(message: Message, name: "case" | "proposal"): JSX.Element | undefined {
    const field = `${name}Id` as const;
    const id = message[field];
    if (id && shown && message === messages.findLast((other) => other[field] === id)) {
      return <LazyView key={id} name={name} message={message} onShown={follow} />;
    }
  }

  return (
    <div class="transcript">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only hears of clicks on links */}
      <section
        class="scroller"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
        tabIndex={0}
        aria-label={strings.conversation}
        onScroll={onScroll}
        onClick={(event) => reportTextLink(event, messages, model)}
      >
        {isEmpty && (loaded ? shop && <Welcome shop={shop} /> : <Note>{strings.loading}</Note>)}
        {first > 0 && <Button label={strings.earlierMessages} onClick={showEarlier} />}
        {messages
          .slice(first)
          .flatMap((message) => [
            <StoredMessage key={message.id} message={message} />,
            message.asks && (
              <LazyView key={message.position} name={message.asks} onShown={follow} />
            ),
            cardUnder(message, "case"),
            cardUnder(message, "proposal"),
          ])}
        {isNew && <ShopperBubble text={sending.text} />}
        {(reply || (sending && state === "ai")) && <LiveReply reply={reply} />}
        {staffTyping && <Note>{strings.staffTyping}</Note>}
        <Suggestions />
      </section>
      {isAway && !isEmpty && (
        <IconButton icon="down" label={strings.jumpToEnd} onClick={jumpToEnd} />
      )}
    </div>
  );
}
