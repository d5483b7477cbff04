import { isAskshelfError } from "@askshelf/sdk";
import { find } from "./dom.ts";

const form = find<HTMLFormElement>("form");
const username = find<HTMLInputElement>("#username");
const password = find<HTMLInputElement>("#password");
const reveal = find("#reveal");
const submit = find("#submit");
const problem = find("#problem");

export type Problem = "wrong" | "throttled" | "unreachable" | "ended";

export function showForm(why?: Problem): void {
  const wasHidden = form.hidden;
  form.hidden = false;
  if (why) showProblem(why);
  if (wasHidden) username.focus();
}

/** Leaves nothing in it for the next person. */
export function hideForm(): void {
  form.hidden = true;
  form.reset();
  problem.textContent = "";
  setRevealed(false);
}

export function onSignIn(signIn: (username: string, password: string) => Promise<void>): void {
  reveal.addEventListener("click", () => setRevealed(password.type === "password"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.ariaDisabled === "true") return;
    problem.textContent = "";
    setBusy(true);
    await signIn(username.value, password.value).catch(explain);
    setBusy(false);
  });
}

function explain(error: unknown): void {
  if (isAskshelfError(error, "unauthorized")) {
    showProblem("wrong");
    password.focus();
    password.select();
  } else if (isAskshelfError(error, "rate_limited")) {
    showProblem("throttled", Math.ceil((error.retryAfter ?? 60) / 60));
  } else showProblem("unreachable");
}

function showProblem(name: Problem, minutes?: number): void {
  problem.textContent = problem.dataset[name]?.replace("{}", `${minutes}`) ?? "";
}

function setRevealed(isRevealed: boolean): void {
  password.type = isRevealed ? "text" : "password";
  reveal.textContent = reveal.dataset[isRevealed ? "hide" : "show"] ?? "";
}

// Not `disabled`, which would drop the keyboard's focus.
function setBusy(isBusy: boolean): void {
  submit.ariaDisabled = `${isBusy}`;
  submit.textContent = submit.dataset[isBusy ? "busy" : "idle"] ?? "";
}
