import { hash } from "node:crypto";
import type { FactKind, ProfileFact } from "@askshelf/protocol";
import { EVERY } from "./rules/mention.ts";
import type { Statement } from "./statements.ts";
import { covers, type Topic } from "./subjects.ts";

/** These reach the model whatever else has to go, and are compared with every card. */
export const PINNED: FactKind[] = ["allergy", "pregnancy", "medicine"];

const MOST_ENTRIES = 200;

/** A fact, or its denial. A denial is kept so that an older statement read late cannot win. */
export interface ProfileEntry extends ProfileFact {
  holds: boolean;
}

export type Origin = Pick<ProfileFact, "conversationId" | "messageId" | "saidAt">;

/** A fact that the shopper removed. */
export interface Removal extends Topic {
  removedAt: string;
}

export function factsOf(entries: ProfileEntry[]): ProfileFact[] {
  return entries.filter(({ holds }) => holds).map(({ holds: _, ...fact }) => fact);
}

/** The entries with one message's statements applied. Applying them twice changes nothing. */
export function withStatements(
  entries: ProfileEntry[],
  statements: Statement[],
  origin: Origin,
  removals: Removal[] = [],
): ProfileEntry[] {
  let result = entries;
  for (const { about, kind, subject, quote, holds } of statements) {
    const id = hash("sha1", JSON.stringify([origin, kind, subject]), "base64url").slice(0, 16);
    const entry = { id, kind, subject, quote, holds, ...origin };
    const isOutdated =
      result.some((other) => other.saidAt > origin.saidAt && covers(other, entry)) ||
      removals.some((removal) => removal.removedAt > origin.saidAt && covers(removal, entry));
    if (about !== "shopper" || isOutdated) continue;
    const replaced = replacedBy(entry, result);
    result = [...result.filter((other) => !replaced.includes(other)), entry];
  }
  return withinBound(result);
}

function replacedBy(entry: ProfileEntry, entries: ProfileEntry[]): ProfileEntry[] {
  const { subject, holds, quote, saidAt } = entry;
  // "I have no allergies except peanuts" must not undo itself, whichever is read first.
  const earlier = entries.filter((other) =>
    subject === EVERY ? other.saidAt < saidAt : other.saidAt <= saidAt,
  );
  const held = earlier.filter((other) => other.holds && other.kind === entry.kind);
  // A bare "I'm not allergic" may answer a question about something else.
  const correctsTheOne = !holds && !subject && held.length === 1 && CORRECTION.test(quote);
  return correctsTheOne ? held : earlier.filter((other) => covers(entry, other));
}

const CORRECTION =
  /actually|after all|any ?more|no longer|wrong|mistake|turns out|其实|搞错|说错|不再|已经/iu;

/** The oldest of the least important go first. */
function withinBound(entries: ProfileEntry[]): ProfileEntry[] {
  const weight = ({ holds, kind }: ProfileEntry): number =>
    holds && PINNED.includes(kind) ? 1 : 0;
  const dropped = entries
    .toSorted((first, second) => weight(first) - weight(second))
    .slice(0, Math.max(entries.length - MOST_ENTRIES, 0));
  return entries.filter((entry) => !dropped.includes(entry));
}
