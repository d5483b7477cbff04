import type { Message } from "@askshelf/sdk";
import type { Card, Correction } from "@askshelf/sdk/staff";
import { Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import {
  Button,
  confirm,
  Form,
  Notice,
  staff,
  TextArea,
  toast,
  useAction,
} from "../../../kit/index.ts";
import { CardPicker, idsOf } from "../parts/card-picker.tsx";
import { Cards } from "../parts/cards.tsx";
import { LONGEST_NOTE, LONGEST_TEXT, PATIENT } from "../parts/limits.ts";
import { Markdown } from "../parts/markdown.tsx";
import { useKept } from "../parts/use-kept.ts";
import { t } from "./strings.ts";

interface Props {
  reply: Message;
  correction: Correction;
  offline?: boolean;
  onChange(correction?: Correction): void;
}

/** What the operator has changed since the server last saw it. */
interface Edits {
  text?: string;
  cards?: Card[];
  question?: string;
  note?: string;
}

export function CandidateForm({ reply, correction, offline, onChange }: Props): VNode {
  const { id, candidate, notes, isRewritten } = correction;
  const [edits = {}, keepEdits] = useKept<Edits>(`correction:${id}`);
  const { text = candidate, cards = correction.cards, question, note = "" } = edits;
  const edit = (change: Edits): void => keepEdits({ ...edits, ...change });

  const refine = useAction(async () => {
    const body = { note, text: text.trim() || undefined };
    const next = await staff.call("POST /corrections/:id/refine", { id, body }, PATIENT);
    if (next.candidate === text.trim()) toast(t.unchanged, "danger");
    // Cards that the operator chose by hand outlast a rewrite.
    keepEdits({ question, cards: edits.cards });
    onChange(next);
  });

  async function confirmSample(): Promise<void> {
    const productIds = idsOf(cards);
    const hasSameCards = productIds.join() === idsOf(reply.cards).join();
    if (text.trim() === reply.text.trim() && hasSameCards) throw new Error(t.editFirst);
    if (note.trim()) throw new Error(t.unsentNote);
    const body = { text, question, productIds };
    const sample = await staff.call("POST /corrections/:id/confirm", { id, body });
    keepEdits();
    onChange({ ...correction, sampleId: sample.id });
  }

  async function discard(): Promise<void> {
    const asked = { title: t.discardTitle, text: t.discardText, action: t.discard, danger: true };
    if (!(await confirm(asked))) return;
    await staff.call("DELETE /corrections/:id", { id });
    keepEdits();
    onChange();
  }

  return (
    <Form
      onSubmit={confirmSample}
      submit={t.confirm}
      actions={
        <>
          <Button onClick={discard}>{t.discard}</Button>
          <small role="status">{refine.busy ? t.rewriting : t.noEffectYet}</small>
        </>
      }
    >
      {!isRewritten && offline !== undefined && (
        <Notice tone={offline ? "info" : "warning"}>{offline ? t.youWrite : t.modelFailed}</Notice>
      )}
      {/* A rewrite would overwrite what is typed while it runs. */}
      <fieldset class="stack correction-fields" disabled={refine.busy}>
        <div class="columns reply-pair">
          <div>
            <div class="field">
              <h3>{t.original}</h3>
              <div class="reply-box">
                <Markdown text={reply.text} />
                <Cards cards={reply.cards} />
              </div>
            </div>
            <div class="field">
              <h3>{t.notes}</h3>
              {notes.map((one) => (
                <p key={one} class="user-text correction-note">
                  {one}
                </p>
              ))}
            </div>
          </div>
          <div class="growing">
            <TextArea
              label={t.candidate}
              hint={t.candidateHint}
              rows={6}
              required
              data-first
              maxLength={LONGEST_TEXT}
              value={text}
              onChange={(value) => edit({ text: value })}
            />
            {!offline && (
              <div class="refine">
                <TextArea
                  label={t.refineNote}
                  rows={2}
                  maxLength={LONGEST_NOTE}
                  value={note}
                  onChange={(value) => edit({ note: value })}
                />
                <Button icon={Sparkles} disabled={!note.trim()} onClick={refine.run}>
                  {t.refine}
                </Button>
              </div>
            )}
            <CardPicker cards={cards} onChange={(value) => edit({ cards: value })} />
          </div>
        </div>
        <TextArea
          label={t.storedQuestion}
          hint={t.storedQuestionHint}
          rows={2}
          required
          maxLength={LONGEST_TEXT}
          value={question ?? correction.question}
          onChange={(value) => edit({ question: value })}
        />
      </fieldset>
    </Form>
  );
}
