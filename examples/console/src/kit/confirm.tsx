import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { common } from "./strings.ts";

interface Question {
  title: string;
  /** What will happen. */
  text: string;
  /** The button's label: a verb, not "OK". */
  action: string;
  danger?: boolean;
}

const asked = signal<Question & { answer(isYes: boolean): void }>();

export function confirm(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    asked.value = {
      ...question,
      answer(isYes) {
        asked.value = undefined;
        resolve(isYes);
      },
    };
  });
}

export function ConfirmHost(): VNode | null {
  const [location] = useLocation();
  // A question belongs to the screen that asked it.
  useEffect(() => () => asked.peek()?.answer(false), [location]);

  if (!asked.value) return null;
  const { title, text, action, danger, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="row form-actions">
        <Button variant={danger ? "danger" : "primary"} onClick={() => answer(true)}>
          {action}
        </Button>
        <Button onClick={() => answer(false)}>{common.cancel}</Button>
      </div>
    </Dialog>
  );
}
