/** @jsxImportSource react */
import { type SyntheticEvent, useState } from "react";
import { useChat } from "./chat.ts";

interface Props {
  /** Resolves with whether the server took the message. */
  onSend(text: string): Promise<boolean>;
  onStop(): void;
}

export function Composer({ onSend, onStop }: Props) {
  const { sending, reply } = useChat();
  const [draft, setDraft] = useState("");
  const busy = Boolean(sending || reply);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (busy || !draft.trim()) return;
    setDraft("");
    if (!(await onSend(draft))) setDraft((newer) => newer || draft);
  }

  return (
    <form onSubmit={submit}>
      <input
        aria-label="Your question"
        placeholder="What are you looking for?"
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
      />
      {busy && (
        <button type="button" onClick={onStop}>
          Stop
        </button>
      )}
      {!busy && <button type="submit">Ask</button>}
    </form>
  );
}
