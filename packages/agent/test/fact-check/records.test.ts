import { describe } from "vitest";
import { replies } from "./shop.ts";

function withResult(tool: string, data: unknown, linesByKind: Record<string, string>) {
  describe(tool, () => {
    for (const [kind, lines] of Object.entries(linesByKind)) {
      replies("d3", kind as Parameters<typeof replies>[1], lines, [{ tool, data }]);
    }
  });
}

withResult(
  "order_status",
  {
    number: "A1043",
    status: "shipped",
    carrier: "DHL",
    trackingUrl: "https://track.example/77",
    placedAt: "2026-12-28T09:15:00Z",
    eta: "2027-01-04",
    total: { amount: "42.50", currency: "USD" },
    items: [{ title: "Sunny Vitamin D3 1000 IU, 90 Softgels", quantity: 2 }],
    refund: { status: "pending", amount: 12.5 },
  },
  {
    passes: `
      Order #A1043 is on its way with DHL, and should be delivered by Monday, January 4th.
      You placed it on 28 Dec 2026, and the total was $42.50. [Track it](https://track.example/77)
      Your refund of $12.50 is being processed. It hasn't been issued yet.
      - Number: A1043¶- Status: shipped¶- Eta: 2027-01-04¶- Total: 42.50 USD¶- Refund:¶  - Status: pending¶  - Amount: 12.5
      您的订单A1043已发货，预计1月4日送达，共2件，合计42.50美元。`,
    order: `
      Your order has been delivered.
      Your order hasn't shipped yet.
      Order A1044 has shipped.
      It has shipped with UPS.
      Your refund has been issued.
      Where is my refund? >> It has been processed.
      I have cancelled it.
      退款已到账。`,
    delivery: `
      It should arrive on January 5.
      It should arrive on December 28.
      预计周五送达。`,
    price: `
      The total was $45.20.
      The total was €42.50.
      Your refund of $42.50 is pending.
      Sunny Vitamin D3 costs $42.50.`,
    quantity: "Your order contains 3 bottles.",
    link: "Track it at https://track.example/78.",
  },
);

withResult(
  "my_orders",
  [
    { id: 88120, state: "PROCESSING", total_cents: 1899 },
    { id: 87455, state: "DELIVERED", total_cents: 6400 },
  ],
  {
    passes: "Order 88120 ($18.99) is being prepared, and order 87455 was delivered.",
    order: "Order 88120 was delivered.",
    price: "Order 88120 is being prepared. Its total is $64.",
  },
);

withResult("cancel_order", { ok: true }, { passes: "I have cancelled your order." });
withResult("cancel_order", { ok: false }, { order: "I have cancelled your order." });

withResult(
  "check_stock",
  { inStock: true, quantity: 4 },
  {
    passes: "It's in stock, with 4 left.\nIn stock: yes\n有货，还剩4件。",
    stock: "It is sold out.\nWe have plenty in stock.",
    quantity: "Only 2 left in stock.",
  },
);

withResult(
  "open_case",
  { case: 12, status: "Passed to our payments team", closed: false },
  {
    passes: `
      I have opened case 12, and your complaint has been passed to the payments team.
      Case: 12¶Status: Passed to our payments team¶Closed: no
      已为您创建工单12，并转交给支付团队处理。`,
    order: `
      I have opened case 3.
      Your case has been resolved.
      Your complaint has been passed to the shipping team.`,
    transfer: `
      Someone from the payments team has joined.
      I've transferred you to the payments team.
      Dana is looking into it.`,
  },
);

replies(
  "d3",
  "transfer",
  "I have opened case 2.\nA case has been opened for you.\n您的投诉已立案。",
);
