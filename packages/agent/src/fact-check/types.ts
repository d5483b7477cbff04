import type { Product } from "@askshelf/protocol";

/** Everything that may back a claim. */
export interface Evidence {
  /** What real tool executions returned, this turn's last. */
  products: Product[];
  /** The products under discussion before the reply names any. May be empty. */
  focusIds: string[];
  /** The shop's own documents that tools returned. */
  passages: { title: string; url: string; text: string }[];
  /** What the shop's own tools and its cases returned in this turn. Older ones may be stale. */
  records?: { tool: string; data: unknown }[];
  /** The shopper's recent words, the current message last. */
  shopperTexts: string[];
}

export interface Finding {
  kind:
    | "price"
    | "discount"
    | "quantity"
    | "sku"
    | "link"
    | "stock"
    | "delivery"
    | "order"
    | "cure"
    | "suitability"
    | "transfer";
  clause: string;
  /** One English sentence for the model and the log. */
  reason: string;
}

/** What a check reports: a finding, and where in the sentence it stands. */
export interface Fault extends Omit<Finding, "clause"> {
  at: number;
}
