import type { FactKind } from "@askshelf/protocol";
import { plain, termsOf } from "../plain-text.ts";
import { SUBSTANCES } from "../suitability/substances.ts";
import { EVERY } from "./rules/mention.ts";
import { STATES } from "./rules/states.ts";

export interface Topic {
  kind: FactKind;
  subject: string;
}

/** A person has one of each, so a new one replaces the old. */
const SINGLE: FactKind[] = ["budget", "age"];

/** Whether what is said on `later` replaces what was said on `earlier`. */
export function covers(later: Topic, earlier: Topic): boolean {
  if (later.kind !== earlier.kind) return false;
  if (later.subject === EVERY || SINGLE.includes(later.kind)) return true;
  const names = namesOf(later);
  return (
    termsOf(later.subject) === termsOf(earlier.subject) || (!!names && names === namesOf(earlier))
  );
}

/** Every name of the subject, in both languages, if it is a thing that the rules know. */
export function namesOf({ kind, subject }: Topic): RegExp | undefined {
  const text = plain(subject);
  if (kind === "allergy") {
    return SUBSTANCES.find(({ names }) => names.exec(text)?.[0] === text)?.names;
  }
  return STATES.findLast(
    (state) => state.kind === kind && (state.names.test(text) || state.ended?.test(text)),
  )?.names;
}
