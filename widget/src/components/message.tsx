import type { Message } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useModel, useStrings } from "../chat/context.ts";
import { describeFailure } from "../chat/problems.ts";
import { isBusy } from "../chat/state.ts";
import { Problem } from "./notes.tsx";
import { Reply } from "./reply.tsx";

export function StoredMessage({ message }: { message: Message }): JSX.Element {
  const { state, retry } = useModel();
  const { strings, snapshot } = state;
  const { id, role, text, status, error } = message;
  // Preact skips an element that it has drawn before, so streaming redraws no earlier reply.
  const reply = useMemo(() => <Reply message={message} />, [message, strings]);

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
