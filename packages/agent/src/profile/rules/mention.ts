import type { FactKind } from "@askshelf/protocol";

/**
 * A place in a plain sentence that may state a fact. Whose it is, and whether it holds, is open.
 */
export interface Mention {
  kind: FactKind;
  subject: string;
  /** Where the words that state it begin. */
  at: number;
  /** Those words deny it themselves, as in "gave birth". */
  denies?: boolean;
  /** It could as well describe what is sought, so it counts only after "I am" or "I have". */
  needsState?: boolean;
}

/** The subject of "I have no allergies". */
export const EVERY = "*";
