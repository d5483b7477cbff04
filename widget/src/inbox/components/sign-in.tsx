import type { AskshelfError } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeProblem } from "../text/format.ts";
import { useApp } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Button } from "./parts.tsx";

export function SignIn({ ended }: { ended: boolean }): JSX.Element {
  const app = useApp();
  const t = app.strings;
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const other = app.locale.peek() === "en" ? "zh" : "en";

  async function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const form = new FormData(event.currentTarget);
    setBusy(true);
    setProblem(undefined);
    try {
      await app.account.client.signIn(`${form.get("username")}`.trim(), `${form.get("password")}`);
    } catch (error) {
      setProblem((error as AskshelfError).code);
      setBusy(false);
    }
  }

  const failure = problem === "unauthorized" ? t.wrongPassword : describeProblem(problem, t);
  return (
    <div class="sign-in">
      <form method="post" onSubmit={submit}>
        <span class="mark">
          <Icon name="inbox" />
        </span>
        <h2>{t.signInTitle}</h2>
        <p class="muted">{t.signInLead}</p>
        {(problem || ended) && (
          <p class={problem ? "problem" : "banner"} role="alert">
            {problem ? failure : t.sessionEnded}
          </p>
        )}
        <label>
          {t.username}
          <input name="username" required autocomplete="username" autocapitalize="none" />
        </label>
        <label>
          {t.password}
          <input name="password" type="password" required autocomplete="current-password" />
        </label>
        <Button type="submit" class="button primary" aria-disabled={isBusy}>
          {isBusy ? t.signingIn : t.signIn}
        </Button>
        <p class="muted small">{t.signInHelp}</p>
      </form>
      <Button class="button quiet" lang={other} onClick={() => app.prefer({ locale: other })}>
        {other === "zh" ? "中文" : "English"}
      </Button>
    </div>
  );
}
