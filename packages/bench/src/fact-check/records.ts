import type { Evidence } from "../../../agent/src/fact-check/index.ts";

const SHIPPED = {
  number: "A1043",
  status: "shipped",
  carrier: "DHL",
  trackingNumber: "JD014600003812",
  trackingUrl: "https://track.example/JD014600003812",
  placedAt: "2026-12-28T09:15:00Z",
  eta: "2027-01-04",
  total: { amount: "42.50", currency: "USD" },
  items: [{ title: "Harbour Fish Oil, 60 Softgels", quantity: 2, price: "21.25" }],
};

/** Made-up results of a shop's own tools, in shapes that a shop might choose. */
export const RECORDS: Record<string, Evidence["records"]> = {
  order: [{ tool: "order_status", data: SHIPPED }],
  refund: [
    {
      tool: "order_status",
      data: { ...SHIPPED, status: "delivered", refund: { status: "pending", amount: 12.5 } },
    },
  ],
  orders: [
    {
      tool: "my_orders",
      data: {
        orders: [
          { order_id: 88120, state: "PROCESSING", total_cents: 1899, currency: "USD" },
          { order_id: 87455, state: "DELIVERED", delivered_on: "2026-12-19", total_cents: 6400 },
        ],
      },
    },
  ],
  chinese: [
    {
      tool: "query_order",
      data: {
        订单号: "202612280031",
        状态: "待发货",
        快递: "顺丰",
        金额: 268,
        预计送达: "2027/1/6",
      },
    },
  ],
  cancelled: [{ tool: "cancel_order", data: { ok: true, number: "A1043" } }],
  stock: [{ tool: "check_stock", data: { inStock: true, quantity: 4 } }],
  gone: [{ tool: "check_stock", data: { inStock: false, quantity: 0 } }],
  case: [
    { tool: "open_case", data: { case: 12, status: "Passed to our payments team", closed: false } },
  ],
};
