import type { Message, Source } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useModel } from "../chat/context.ts";
import { fill } from "../text/fill.ts";
import { renderMarkdown } from "../text/markdown.tsx";
import { renderLinks } from "../text/markdown-inline.tsx";
import { webAddress } from "../text/web-address.ts";
import { Card } from "./card.tsx";
import { Comparison } from "./comparison.tsx";
import { staffName } from "./header.tsx";
import { PersonButton } from "./next-steps.tsx";
import { Note } from "./notes.tsx";
import { ReplyActions } from "./reply-actions.tsx";

interface ReplyProps {
  message: Message;
  /** The button goes above the cards, which could push it far from the words that point to it. */
  offersPerson?: boolean;
}

/** A stored message from the adviser or from staff. */
export function Reply({ message, offersPerson }: ReplyProps): JSX.Element {
  const { shop, strings } = useModel().state;
  const { role, author, text, cards, sources, channel, comparison, stopped } = message;
  const isStaff = role === "staff";

  return (
    <div class={`message ${role}`} part="message">
      {isStaff ? (
        <Note icon="person">{staffName(author, strings)}</Note>
      ) : (
        <span class="visually-hidden">{strings.assistant}: </span>
      )}
      {text && <div class="prose">{isStaff ? renderLinks(text) : renderMarkdown(text)}</div>}
      {offersPerson && <PersonButton />}
      {stopped && <Note icon="info">{strings.stopped}</Note>}
      {channel === "offline" && shop?.offline === false && (
        <Note icon="info">{strings.offlineReply}</Note>
      )}
      {sources.length > 0 && <Sources sources={sources} />}
      {comparison ? (
        <Comparison products={cards} />
      ) : (
        cards.length > 0 && (
          <div class="cards">
            {cards.length > 1 && (
              <Note icon="down">{fill(strings.productCount, cards.length)}</Note>
            )}
            {cards.map((product) => (
              <Card product={product} />
            ))}
          </div>
        )
      )}
      {!isStaff && <ReplyActions message={message} />}
    </div>
  );
}

function Sources({ sources }: { sources: Source[] }): JSX.Element {
  const { host, state } = useModel();
  return (
    <p class="note sources">
      {state.strings.sources}
      {sources.map((source) => (
        <a
          href={webAddress(source.url)}
          target="_blank"
          rel="noopener"
          onClick={() => host.emit("source-click", { source })}
        >
          {source.title}
        </a>
      ))}
    </p>
  );
}
