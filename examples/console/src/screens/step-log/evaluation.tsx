import type { TurnSummary } from "@askshelf/sdk/staff";
import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Form, Section, staff, TextArea } from "../../kit/index.ts";
import { ClosedBy, DismissButton } from "../review/dismiss-button.tsx";
import { Reasons, Score } from "../review/reasons.tsx";
import { t } from "./strings.ts";

interface Props {
  turn: TurnSummary;
  onChange(): unknown;
}

export function Evaluation({ turn, onChange }: Props): VNode {
  const [isFlagging, setFlagging] = useState(false);
  const actions = (
    <>
      <Score turn={turn} />
      <DismissButton turn={turn} onChange={onChange} />
      <Button small icon={Flag} onClick={() => setFlagging(true)}>
        {t.flag}
      </Button>
    </>
  );
  return (
    <Section title={t.evaluation} hint={describe(turn)} actions={actions}>
      {turn.review && <Reasons turn={turn} />}
      {turn.review?.closedBy && <ClosedBy turn={turn} />}
      {isFlagging && (
        <FlagDialog turn={turn} onChange={onChange} onClose={() => setFlagging(false)} />
      )}
    </Section>
  );
}

/** What the reasons for review do not say already. */
function describe({ evaluation, review }: TurnSummary): string {
  if (!evaluation) return t.notEvaluated;
  if (evaluation.status === "pending") return t.checking;
  const { failures, judgement } = evaluation;
  const rules = failures.length === 0 ? t.passed : "";
  if (!judgement || review?.reasons.includes("low_score")) return rules;
  const { status, score, reason } = judgement;
  const verdict = status === "scored" ? t.judgeSays(score ?? 0, reason ?? "") : t.judge[status];
  return `${rules} ${verdict}`;
}

function FlagDialog({ turn, onChange, onClose }: Props & { onClose(): void }): VNode {
  const [note, setNote] = useState(turn.review?.note ?? "");
  async function flag(): Promise<void> {
    await staff.call("POST /turns/:id/flag", { id: turn.id, body: { note } });
    await onChange();
    onClose();
  }
  return (
    <Dialog title={t.flagTitle} onClose={onClose}>
      <Form onSubmit={flag} submit={t.flag}>
        <TextArea label={t.flagNote} maxLength={500} value={note} onChange={setNote} />
      </Form>
    </Dialog>
  );
}
