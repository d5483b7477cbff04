import type { Localized } from "../catalog/types.ts";

export interface Order {
  number: string;
  /** Dates count back from today, so the demo never grows stale. */
  daysAgo: number;
  status: "preparing" | "unpaid" | "shipped" | "delivered" | "returned";
  /** Products, by their slugs. */
  items: string[];
}

export interface SampleCustomer {
  id: string;
  name: Localized;
  about: Localized;
  tier: number;
  /** Newest first. */
  orders: Order[];
}

export const customers: SampleCustomer[] = [
  {
    id: "member",
    name: { en: "Sample member", zh: "示例会员" },
    about: {
      en: "Tier 1. One order on its way, and one that can still be cancelled.",
      zh: "1 级会员。一笔订单在路上，另一笔还能取消。",
    },
    tier: 1,
    orders: [
      { number: "A1058", daysAgo: 0, status: "preparing", items: ["chamomile-tea"] },
      { number: "A1043", daysAgo: 2, status: "shipped", items: ["magnesium-glycinate", "zinc"] },
      { number: "A1007", daysAgo: 24, status: "delivered", items: ["vitamin-d3"] },
    ],
  },
  {
    id: "vip",
    name: { en: "Sample VIP", zh: "示例贵宾" },
    about: {
      en: "Tier 3. A failed payment and a late refund: good reasons to complain.",
      zh: "3 级会员。一笔支付失败，一笔退款迟迟未到，可以试试投诉。",
    },
    tier: 3,
    orders: [
      { number: "A1061", daysAgo: 0, status: "unpaid", items: ["marine-collagen"] },
      { number: "A1049", daysAgo: 1, status: "shipped", items: ["whey-protein", "creatine"] },
      { number: "A1012", daysAgo: 21, status: "returned", items: ["fish-oil"] },
    ],
  },
];

/** A customer's id is `sample-<customer>-<browser>`, so that two people never share a chat. */
export function customerOf(subject: string): SampleCustomer | undefined {
  return customers.find(({ id }) => subject.startsWith(`sample-${id}-`));
}
