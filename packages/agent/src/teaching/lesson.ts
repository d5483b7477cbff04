import type { Condition } from "@askshelf/protocol";

/** What a teaching sample holds. */
export interface Lesson {
  question: string;
  reply: string;
  note: string;
  rejected: string;
  /** The cards of `reply`. */
  productIds: string[];
  /** What "this" or "the second one" in the question meant. */
  focusIds: string[];
  conditions: Condition[];
  /** The amounts in `reply` that were a product's price when it was written. */
  prices: { amount: number; productId: string; variant: string }[];
}
