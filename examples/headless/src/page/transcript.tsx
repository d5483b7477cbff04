/** @jsxImportSource react */
import type { Message } from "@askshelf/sdk";
import Markdown from "markdown-to-jsx";
import { useChat } from "./chat.ts";
import { ProductTile } from "./product-tile.tsx";

// A reply is untrusted text: no HTML, and no picture that would call another host.
const SAFE_MARKDOWN = {
  disableParsingRawHTML: true,
  forceBlock: true,
  overrides: { img: () => null },
};

const scrollTo = (element: HTMLElement | null): void => void element?.scrollIntoView();

export function Transcript({ onRetry }: { onRetry(messageId: string): void }) {
  const { messages, sending, reply } = useChat();
  const isNew = sending && !messages.some(({ id }) => id === sending.id);

  return (
    <div className="transcript" role="log" aria-busy={reply !== null}>
      {messages.map((message) =>
        message.role === "shopper" ? (
          <Question key={message.id} message={message} onRetry={() => onRetry(message.id)} />
        ) : (
          <Answer key={message.id} {...message} />
        ),
      )}
      {isNew && <h2 ref={scrollTo}>{sending.text}</h2>}
      {(sending || reply) && (
        <Answer text={reply?.text || "*Looking along the shelves…*"} cards={[]} />
      )}
    </div>
  );
}

function Question({ message, onRetry }: { message: Message; onRetry(): void }) {
  return (
    <>
      <h2 ref={scrollTo}>{message.text}</h2>
      {message.error && (
        <p className="answer">
          {message.error.message}{" "}
          <button type="button" className="quiet" onClick={onRetry}>
            Try again
          </button>
        </p>
      )}
    </>
  );
}

function Answer({ text, cards }: Pick<Message, "text" | "cards">) {
  return (
    <div className="answer">
      <Markdown options={SAFE_MARKDOWN}>{text}</Markdown>
      {cards.map((product) => (
        <ProductTile key={product.id} product={product} />
      ))}
    </div>
  );
}
