import { MessagesSquare, UserRoundPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Link, useSearchParams } from "wouter-preact";
import {
  Button,
  common,
  Empty,
  Loaded,
  locale,
  Notice,
  Section,
  staff,
  useAction,
  useData,
} from "../../../kit/index.ts";
import { Markdown } from "../parts/markdown.tsx";
import { StagePage } from "../parts/stage-page.tsx";
import { Composer } from "./composer.tsx";
import { selfDescription } from "./self-description.ts";
import { t } from "./strings.ts";
import { Transcript } from "./transcript.tsx";
import { Unconfirmed } from "./unconfirmed.tsx";
import { type TestShopper, useTestShopper } from "./use-test-shopper.ts";

/**
 * `?sample=` asks that sample's question, as a new shopper to whom it applies.
 * `?new` starts afresh.
 */
export function TestChat(): VNode {
  const shopper = useTestShopper();
  const { chat, snapshot } = shopper;
  const [search, setSearch] = useSearchParams();
  const sampleId = search.get("sample");
  const [needed, setNeeded] = useState<string[]>([]);
  const loaded = useData(async () => {
    await chat.load();
    return true;
  });

  function restart(): void {
    setSearch({}, { replace: true });
    setNeeded([]);
    shopper.restart();
  }

  const trySample = useAction(async (id: string) => {
    restart();
    const { question, conditions, focus } = await staff.call("GET /samples/:id", { id });
    const introduction = conditions.map(selfDescription);
    // A page can put one product in view, but not several.
    if (focus.length > 1) setNeeded(focus.map(({ title }) => title));
    const messages = focus.length > 1 ? introduction : [...introduction, question];
    await shopper.restart(messages, focus.length === 1 ? { productId: focus[0]?.id } : undefined);
  });
  useEffect(() => {
    if (sampleId) trySample.run(sampleId);
    else if (search.has("new")) restart();
  }, [sampleId]);

  return (
    <StagePage hint={t.chatHint}>
      <Section
        title={t.testChat}
        hint={t.testChatHint}
        actions={
          snapshot.messages.length > 0 && (
            <Button icon={UserRoundPlus} onClick={restart}>
              {t.newShopper}
            </Button>
          )
        }
      >
        {needed.length > 0 && <Notice>{t.bringIntoView(needed.join(", "))}</Notice>}
        <Loaded data={loaded}>{() => <Exchange shopper={shopper} />}</Loaded>
        {snapshot.state !== "ai" && <Notice tone="warning">{t.paused}</Notice>}
        <Composer shopper={shopper} />
      </Section>
      <Unconfirmed except={snapshot.conversationId} />
    </StagePage>
  );
}

function Exchange({ shopper }: { shopper: TestShopper }): VNode {
  const { conversationId, messages, sending, reply } = shopper.snapshot;
  const end = useRef<HTMLDivElement>(null);
  const wasLive = useRef(false);
  const isLive = Boolean(sending || reply);
  useEffect(() => {
    if (isLive || wasLive.current) end.current?.scrollIntoView({ block: "nearest" });
    wasLive.current = isLive;
  }, [isLive, reply?.text]);

  if (messages.length === 0 && !sending) return <Starters shopper={shopper} />;
  return (
    <>
      {conversationId && (
        <Transcript
          key={conversationId}
          conversationId={conversationId}
          messages={messages}
          actionsOf={({ id, status }) =>
            status === "failed" && (
              <Button small onClick={() => shopper.chat.retry(id)}>
                {common.retry}
              </Button>
            )
          }
        />
      )}
      <div ref={end} class="chat-end">
        {reply?.text && (
          <div class="said">
            <div class="said-text">
              <Markdown text={reply.text} />
            </div>
          </div>
        )}
        <small role="status">{isLive && t.thinking}</small>
      </div>
    </>
  );
}

function Starters({ shopper: { chat } }: { shopper: TestShopper }): VNode {
  const shop = useData(
    (options) => chat.client.getShop({ ...options, locale: locale.value }),
    [locale.value],
  );
  const examples = shop.value?.examples ?? [];
  return (
    <Empty icon={MessagesSquare} title={t.chatEmpty} hint={examples[0] && t.chatEmptyHint}>
      <div class="row chat-starters">
        {examples.map((question) => (
          <Button key={question} small onClick={() => chat.send(question)}>
            {question}
          </Button>
        ))}
      </div>
      <Link href="/conversations">{t.realInstead}</Link>
    </Empty>
  );
}
