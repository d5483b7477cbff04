import type { ChatSnapshot, Message } from "@askshelf/sdk";
import type { Strings } from "../text/en.ts";
import { fill } from "../text/fill.ts";
import { plainText } from "../text/markdown.tsx";
import { describeFailure } from "./problems.ts";

/** Messages that have just been stored or have just failed. Loaded history is no news. */
export function newsBetween(before: ChatSnapshot, after: ChatSnapshot): Message[] {
  if (before.messages === after.messages || before.conversationId !== after.conversationId) {
    return [];
  }
  const known = new Map(before.messages.map(({ id, status }) => [id, status]));
  return after.messages.filter(
    ({ id, status }) => !known.has(id) || (status === "failed" && known.get(id) !== "failed"),
  );
}

/**
 * What a screen reader says for a message. The shopper's own needs no reading back, and an
 * emergency notice is an alert, which is read at once.
 */
export function announcementFor(message: Message, strings: Strings): string {
  if (message.status === "failed") return describeFailure(message, strings);
  if (message.role === "shopper" || message.emergency) return "";
  const { role, author, text, cards } = message;
  const conflicts = cards.flatMap(({ title, warnings = [] }) =>
    warnings.filter(({ level }) => level === "conflict").map(({ text }) => `${title}: ${text}`),
  );
  const said = role === "staff" ? `${author ?? strings.staff}: ${text}` : plainText(text);
  const count = cards.length ? [fill(strings.products, cards.length)] : [];
  return [said, ...count, ...conflicts].join(" ");
}
