import { Check, Copy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Notice } from "./badge.tsx";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { common } from "./strings.ts";

export function Copyable({ text }: { text: string }): VNode {
  const code = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "selected">();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
      setTimeout(() => setOutcome(undefined), 2500);
    } catch {
      // A page on plain HTTP has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setOutcome("selected");
    }
  }

  return (
    <div class="copyable">
      <code ref={code}>{text}</code>
      <Button small icon={outcome === "copied" ? Check : Copy} onClick={copy} aria-live="polite">
        {outcome === "copied" ? common.copied : common.copy}
      </Button>
      {outcome === "selected" && <small role="status">{common.copyByHand}</small>}
    </div>
  );
}

interface SecretProps {
  title: string;
  secret: string;
  /** Must forget the secret. */
  onClose(): void;
  children?: ComponentChildren;
}

export function SecretDialog({ title, secret, onClose, children }: SecretProps): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Notice tone="warning">{common.shownOnce}</Notice>
      <Copyable text={secret} />
      {children}
      <div class="row form-actions">
        <Button variant="primary" onClick={onClose}>
          {common.done}
        </Button>
      </div>
    </Dialog>
  );
}
