import type { Correction } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form, staff, TextArea } from "../../../kit/index.ts";
import { LONGEST_NOTE, PATIENT } from "../parts/limits.ts";
import { useKept } from "../parts/use-kept.ts";
import { t } from "./strings.ts";

interface Props {
  replyId: string;
  offline?: boolean;
  onChange(correction: Correction): void;
}

export function NoteForm({ replyId: id, offline, onChange }: Props): VNode {
  const [note = "", keepNote] = useKept<string>(`note:${id}`);
  const [isWaiting, setWaiting] = useState(false);

  async function submit(): Promise<void> {
    setWaiting(true);
    try {
      const correction = await staff.call(
        "POST /messages/:id/corrections",
        { id, body: { note } },
        PATIENT,
      );
      keepNote();
      onChange(correction);
    } finally {
      setWaiting(false);
    }
  }

  return (
    <Form
      onSubmit={submit}
      submit={offline ? t.next : t.rewrite}
      actions={<small role="status">{offline ? t.youWrite : isWaiting && t.rewriting}</small>}
    >
      <TextArea
        label={t.note}
        hint={t.noteHint}
        placeholder={t.noteExample}
        required
        data-first
        readOnly={isWaiting}
        maxLength={LONGEST_NOTE}
        value={note}
        onChange={keepNote}
      />
    </Form>
  );
}
