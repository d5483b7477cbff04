import type { Message } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useModel, useStrings } from "../chat/model.ts";
import { describeFailure } from "../chat/problems.ts";
import { renderMarkdown } from "../text/markdown.tsx";
import { Card } from "./card.tsx";
import { focusInput } from "./composer.tsx";
import { Icon } from "./icon.tsx";

interface Props {
  message: Message;
  retrying: boolean;
}

export function StoredMessage({ message, retrying }: Props): JSX.Element {
  const { shop } = useModel();
  const strings = useStrings();
  const { role, text, cards, status, channel } = message;

  if (role === "system") return <p class="message system">{text}</p>;
  if (role === "shopper") {
    return (
      <>
        <ShopperBubble text={text} />
        {status === "failed" && !retrying && <Failure message={message} />}
      </>
    );
  }
  return (
    <div class={`message ${role}`} part="message">
      {role === "staff" ? (
        <p class="activity">
          <Icon name="person" />
          {strings.staff}
        </p>
      ) : (
        <span class="visually-hidden">{strings.assistant}: </span>
      )}
      <div class="prose">{renderMarkdown(text)}</div>
      {channel === "offline" && !shop.value?.offline && (
        <p class="activity">
          <Icon name="info" />
          {strings.offlineReply}
        </p>
      )}
      {cards.length > 0 && (
        <div class="cards">
          {cards.map((product) => (
            <Card key={product.id} product={product} />
          ))}
        </div>
      )}
    </div>
  );
}

export function ShopperBubble({ text }: { text: string }): JSX.Element {
  return (
    <div class="message shopper" part="message">
      <span class="visually-hidden">{useStrings().you}: </span>
      <p>{text}</p>
    </div>
  );
}

function Failure({ message }: { message: Message }): JSX.Element {
  const { host, retry, busy } = useModel();
  const strings = useStrings();
  const onClick = () => {
    retry(message.id);
    focusInput(host);
  };
  return (
    <div class="problem failure">
      <Icon name="info" />
      <p>{describeFailure(message, strings)}</p>
      <button type="button" disabled={busy.value} onClick={onClick}>
        {strings.retry}
      </button>
    </div>
  );
}
