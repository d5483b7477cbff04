import type { Message, Rating } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useModel } from "../chat/context.ts";
import { IconButton } from "./buttons.tsx";

export function ReplyActions({ message }: { message: Message }): JSX.Element {
  const { host, chat, state, attempt } = useModel();
  const { strings } = state;
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(message.text);
    setCopied(true);
    setTimeout(setCopied, 2000, false);
  }

  async function rate(choice: Rating): Promise<void> {
    const rating = choice === message.rating ? null : choice;
    await chat.rate(message.id, rating);
    host.emit("rate", { message, rating });
  }

  return (
    <div class="reply-actions">
      {/* A plain-http page has no clipboard. */}
      {navigator.clipboard && (
        <IconButton
          icon={copied ? "check" : "copy"}
          label={copied ? strings.copied : strings.copy}
          onClick={() => attempt(copy())}
        />
      )}
      <IconButton
        icon="thumb"
        label={strings.rateUp}
        pressed={message.rating === "up"}
        onClick={() => attempt(rate("up"))}
      />
      <IconButton
        icon="thumb"
        label={strings.rateDown}
        pressed={message.rating === "down"}
        onClick={() => attempt(rate("down"))}
      />
    </div>
  );
}
