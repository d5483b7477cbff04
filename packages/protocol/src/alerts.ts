import { z } from "zod";
import type { RuleName } from "./review.ts";

/**
 * What staff are told of. It holds ids alone, as it leaves the server. More types will be added.
 */
export type Alert =
  | { type: "handoff.requested" }
  | { type: "handoff.missed"; reason: "timeout" | "closed" }
  | { type: "handoff.contact_left" }
  | { type: "handoff.transferred"; userId: string }
  | {
      type: "case.alert";
      caseId: string;
      number: number;
      state: string;
      team?: string;
      userId?: string;
    }
  | { type: "review.alert"; turnId: string; rules: RuleName[] }
  | { type: "review.more_alerts"; count: number }
  | { type: "webhook.test" };

/** The body of a webhook's request. */
export interface WebhookPayload {
  type: Alert["type"];
  /** When it happened. A retry keeps it. */
  timestamp: string;
  /** One line in the shop's language, ending in `url`. */
  text: string;
  url: string;
  data: {
    shopId: string;
    conversationId?: string;
    reason?: string;
    userId?: string;
    turnId?: string;
    rules?: RuleName[];
    count?: number;
    caseId?: string;
    number?: number;
    state?: string;
    team?: string;
  };
}

export const Delivery = z.object({ at: z.string(), ok: z.boolean(), result: z.string() });
export type Delivery = z.infer<typeof Delivery>;

export const Webhook = z.object({
  id: z.string(),
  /** The URL's origin. The rest may be a secret, and is never shown. */
  origin: z.string(),
  createdAt: z.string(),
  lastDelivery: Delivery.nullable(),
  /** Alerts that have not reached it yet. */
  pending: z.number(),
});
export type Webhook = z.infer<typeof Webhook>;
