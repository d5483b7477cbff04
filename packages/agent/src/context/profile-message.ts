import type { ProfileFact } from "@askshelf/protocol";
import type { ChatMessage } from "../chat.ts";
import { PINNED } from "../profile/facts.ts";
import { estimateTokens } from "./tokens.ts";

export const PROFILE_TITLE = "[What this shopper has said of themselves. It outranks the notes.]";

/**
 * Past `tokens`, facts lose their quotes, and then the oldest that are not pinned are left out.
 * A pinned fact always stays.
 */
export function profileMessages(facts: ProfileFact[], tokens: number): ChatMessage[] {
  if (facts.length === 0) return [];
  const brief = ({ kind, subject, quote }: ProfileFact): string =>
    `- ${kind}: ${JSON.stringify(subject || quote)}`;
  const quoted = [
    ...new Set(facts.map(({ kind, quote }) => `- ${kind}: ${JSON.stringify(quote)}`)),
  ];
  if (estimateTokens(quoted) <= tokens) return [messageOf(quoted)];

  const lines = facts.filter(({ kind }) => PINNED.includes(kind)).map(brief);
  for (const fact of facts.filter(({ kind }) => !PINNED.includes(kind)).reverse()) {
    if (estimateTokens(lines) > tokens) return [messageOf([...lines, "(More is left out.)"])];
    lines.push(brief(fact));
  }
  return [messageOf(lines)];
}

function messageOf(lines: string[]): ChatMessage {
  return { role: "user", content: [PROFILE_TITLE, ...lines].join("\n") };
}
