import { Refusal } from "../errors.ts";

const USERNAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._@+-]{0,99}$/u;
const DISPLAY_NAME = /^\P{Cc}{1,60}$/u;

/** The one spelling of a username, or nothing if no account could have it. */
export function toUsername(typed: string): string | undefined {
  const username = typed.normalize("NFKC").trim().toLowerCase();
  return USERNAME.test(username) ? username : undefined;
}

export function requireUsername(typed: string): string {
  const username = toUsername(typed);
  if (username) return username;
  throw new Refusal(
    "invalid_request",
    "A username has up to 100 letters, digits and . _ @ + -, and starts with a letter or digit.",
  );
}

export function requireDisplayName(typed: string): string {
  if (DISPLAY_NAME.test(typed.trim())) return typed.trim();
  throw new Refusal("invalid_request", "A display name is one line of 1 to 60 characters.");
}

/** Others may see it, so an email address is not shown whole. */
export function defaultDisplayName(username: string): string {
  return [...username.replace(/@.*/, "")].slice(0, 60).join("");
}
