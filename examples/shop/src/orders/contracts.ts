import type { WrittenContract } from "@askshelf/protocol";

const text = { type: "string" };
const date = { type: "string", format: "date" };
const number = { type: "string", maxLength: 20, description: "The order number, such as A1043" };
const labels = { number: { en: "Order number", zh: "订单号" } };

/** The server adds each URL, once it knows its own port. */
export const contracts: Omit<WrittenContract, "url">[] = [
  {
    name: "order_status",
    title: { en: "Order status", zh: "订单状态" },
    description:
      "The shopper's recent orders, with delivery and refund. Give a number for just one.",
    purpose: "order_status",
    changes: false,
    fallback: "Offer a person.",
    parameters: { type: "object", properties: { number } },
    labels,
    response: {
      type: "object",
      required: ["orders"],
      properties: {
        orders: {
          type: "array",
          items: {
            type: "object",
            required: ["number", "status"],
            properties: {
              number: text,
              status: text,
              placed_on: date,
              items: { type: "array", items: text },
              total: text,
              carrier: text,
              tracking_number: text,
              expected_delivery: date,
              delivered_on: date,
              refund_status: text,
            },
          },
        },
      },
    },
  },
  {
    name: "cancel_order",
    title: { en: "Cancel order", zh: "取消订单" },
    description: "Cancel one of the shopper's orders that has not been shipped.",
    purpose: "cancel_order",
    changes: true,
    idempotent: true,
    parameters: { type: "object", required: ["number"], properties: { number } },
    labels,
    response: { type: "object", properties: { number: text, status: text } },
  },
];
