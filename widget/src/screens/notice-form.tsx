import type { AskshelfError } from "@askshelf/sdk";
import type { ComponentChildren, JSX } from "preact";
import type { ScreenProps } from "./contract.ts";
import { Problem, useState } from "./kit.ts";

interface Props extends Pick<ScreenProps, "describe" | "close"> {
  label: string;
  send(fields: FormData): Promise<void>;
  children: ComponentChildren;
}

/**
 * The form under a notice. The server withdraws it once it is sent; a failure leaves it as typed.
 */
export function NoticeForm({ label, send, describe, close, children }: Props): JSX.Element {
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState("");

  async function onSubmit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    setProblem("");
    try {
      await send(new FormData(event.currentTarget));
      close();
    } catch (error) {
      setProblem(describe(error as AskshelfError));
    }
    setSending(false);
  }

  return (
    <form class="notice-form" onSubmit={onSubmit}>
      {children}
      {problem && (
        <div role="alert">
          <Problem text={problem} />
        </div>
      )}
      <button type="submit" class="button" aria-disabled={isSending}>
        {label}
      </button>
    </form>
  );
}
