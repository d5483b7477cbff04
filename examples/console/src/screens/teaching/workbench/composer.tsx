import { SendHorizontal, Square } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button, TextArea, useAction, useShop } from "../../../kit/index.ts";
import { LONGEST_TEXT } from "../parts/limits.ts";
import { useKept } from "../parts/use-kept.ts";
import { t } from "./strings.ts";
import type { TestShopper } from "./use-test-shopper.ts";

export function Composer({ shopper: { chat, snapshot } }: { shopper: TestShopper }): VNode {
  const [text = "", keepText] = useKept<string>(`question:${useShop().id}`);
  const latest = useRef(text);
  latest.current = text;

  const send = useAction(async () => {
    if (!text.trim() || snapshot.reply) return;
    keepText();
    try {
      await chat.send(text);
    } catch (error) {
      keepText(`${text}\n${latest.current === text ? "" : latest.current}`.trim());
      throw error;
    }
  });

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send.run();
  }

  return (
    <div class="chat-composer">
      <TextArea
        label={t.yourQuestion}
        hideLabel
        placeholder={t.placeholder}
        rows={1}
        maxLength={LONGEST_TEXT}
        value={text}
        onChange={keepText}
        onKeyDown={sendOnEnter}
      />
      {snapshot.reply ? (
        <Button key="stop" icon={Square} onClick={chat.stop}>
          {t.stop}
        </Button>
      ) : (
        <Button key="send" variant="primary" icon={SendHorizontal} onClick={send.run}>
          {t.send}
        </Button>
      )}
    </div>
  );
}
