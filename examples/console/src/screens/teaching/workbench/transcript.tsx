import type { Message } from "@askshelf/sdk";
import type { Correction, TurnSummary } from "@askshelf/sdk/staff";
import { CircleCheck, PencilLine } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useSearchParams } from "wouter-preact";
import { Button, Loaded, may, Notice, staff, useData, useShop } from "../../../kit/index.ts";
import { CorrectionPanel, CorrectionStep } from "./correction-panel.tsx";
import { MessageView } from "./message.tsx";
import { t } from "./strings.ts";
import { TurnLink } from "./turn-link.tsx";
import "../parts/teaching.css";
import "./workbench.css";

interface Props {
  conversationId: string;
  messages: readonly Message[];
  /** Further buttons for a message. */
  actionsOf?(message: Message): ComponentChildren;
}

/** The messages, with the correction of the reply that `?teach=` names open under it. */
export function Transcript({ conversationId: id, messages, actionsOf }: Props): VNode {
  const teaches = may(useShop(), "operator");
  const [search, setSearch] = useSearchParams();
  const openId = teaches ? search.get("teach") : null;
  const corrections = useData(
    async (options) =>
      teaches
        ? (await staff.call("GET /conversations/:id/corrections", { id }, options)).corrections
        : [],
    [id],
  );
  const turns = useData(
    async (options) =>
      teaches ? (await staff.call("GET /conversations/:id/turns", { id }, options)).turns : [],
    [id],
  );
  const last = messages.at(-1);
  useEffect(() => {
    if (turns.value) turns.reload();
  }, [last?.id, last?.status]);
  const turnOf = (message: Message): TurnSummary | undefined =>
    turns.value?.findLast(({ replyId, messageId }) =>
      message.status === "failed" ? messageId === message.id : replyId === message.id,
    );

  const known = corrections.value ?? [];
  const correctionOf = (reply: Message): Correction | undefined =>
    known.findLast(({ messageId }) => messageId === reply.id);
  const open = (teach?: string): void => setSearch(teach ? { teach } : {}, { replace: true });
  const isOpen = ({ id, role }: Message): boolean => id === openId && role === "assistant";

  function replace(old: Correction | undefined, next?: Correction): void {
    corrections.set([...known.filter((one) => one.id !== old?.id), ...(next ? [next] : [])]);
    if (!next) open();
    // Confirming takes the turn out of review.
    if (next?.sampleId) turns.reload();
  }

  return (
    <>
      {openId && !messages.some(isOpen) && <Notice tone="warning">{t.noSuchReply}</Notice>}
      <ol class="transcript" aria-label={t.messages}>
        {messages.map((message) => (
          <li key={message.id}>
            <MessageView message={message}>
              <div class="row said-actions">
                {teaches && message.role === "assistant" && (
                  <CorrectButton
                    correction={correctionOf(message)}
                    isOpen={isOpen(message)}
                    onClick={() => open(isOpen(message) ? undefined : message.id)}
                  />
                )}
                {actionsOf?.(message)}
                <TurnLink turn={turnOf(message)} />
              </div>
            </MessageView>
            {isOpen(message) && (
              <CorrectionPanel onClose={() => open()}>
                <Loaded data={corrections}>
                  {() => (
                    <CorrectionStep
                      reply={message}
                      correction={correctionOf(message)}
                      onChange={(next) => replace(correctionOf(message), next)}
                    />
                  )}
                </Loaded>
              </CorrectionPanel>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

function CorrectButton(props: {
  correction?: Correction;
  isOpen: boolean;
  onClick(): void;
}): VNode {
  const { correction, isOpen, onClick } = props;
  const unfinished = correction ? t.resumeCorrection : t.correct;
  return (
    <Button
      small
      variant={correction && !correction.sampleId && !isOpen ? "primary" : "plain"}
      icon={correction?.sampleId ? CircleCheck : PencilLine}
      aria-expanded={isOpen}
      onClick={onClick}
    >
      {correction?.sampleId ? t.corrected : unfinished}
    </Button>
  );
}
