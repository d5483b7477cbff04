import type { Message } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useModel, useStrings } from "../chat/context.ts";
import { describeFailure } from "../chat/problems.ts";
import { isBusy } from "../chat/state.ts";
import { Icon } from "./icon.tsx";
import { Problem } from "./notes.tsx";
import { Reply } from "./reply.tsx";

export function StoredMessage({ message }: { message: Message }): JSX.Element {
  const { state, retry } = useModel();
  const { strings, snapshot } = state;
  const { id, role, text, status, error } = message;
  const offersPerson =
    message.offersPerson &&
    message === snapshot.messages.at(-1) &&
    snapshot.state === "ai" &&
    !isBusy(snapshot);
  // Preact skips an element that it has drawn before, so streaming redraws no earlier reply.
  const reply = useMemo(
    () => <Reply message={message} offersPerson={offersPerson} />,
    [message, strings, offersPerson],
  );

  if (message.emergency) {
    return (
      <div class="problem emergency" role="alert">
        <Icon name="warning" />
        <p>{text}</p>
      </div>
    );
  }
  if (role === "system") return <p class="message system">{text}</p>;
  if (role !== "shopper") return reply;
  return (
    <>
      <ShopperBubble text={text} />
      {status === "failed" && id !== snapshot.sending?.id && (
        <Problem
          text={describeFailure(message, strings)}
          calm={error?.code === "turn_stopped"}
          retry={isBusy(snapshot) ? undefined : () => retry(id)}
        />
      )}
    </>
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
