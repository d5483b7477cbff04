import { text } from "node:stream/consumers";
import { serveLocally } from "@askshelf/testkit";
import { Webhook } from "standardwebhooks";

const ORDERS = [
  { owner: "ann", number: "A1", status: "shipped", margin: "secret-margin" },
  { owner: "bo", number: "B2", status: "held-at-customs", margin: "secret-margin" },
];

export const orderStatus = (url) => ({
  name: "order_status",
  title: "Order status",
  description: "The shopper's orders.",
  purpose: "order_status",
  url,
  changes: false,
  timeoutMs: 10_000,
  fallback: "Point to the tracking email.",
  parameters: { type: "object", properties: { number: { type: "string", pattern: "^(\\w+)+$" } } },
  response: {
    type: "object",
    required: ["orders"],
    properties: {
      orders: {
        type: "array",
        items: {
          type: "object",
          properties: { number: { type: "string" }, status: { type: "string" } },
        },
      },
    },
  },
});

export const cancelOrder = (url) => ({
  name: "cancel_order",
  title: { en: "Cancel order", zh: "取消订单" },
  description: "Cancel an order.",
  url,
  changes: true,
  timeoutMs: 10_000,
  parameters: { type: "object", required: ["number"], properties: { number: { type: "string" } } },
  labels: { number: { en: "Order number", zh: "订单号" } },
  response: { type: "object", properties: { refund: { type: "string" } } },
});

export const sendJson = (response, body, status = 200) =>
  response.writeHead(status).end(JSON.stringify(body));

/** A shop's order service. `answer` replaces what it says to a call that is rightly signed. */
export async function startToolService() {
  const service = { calls: [], secrets: {}, answer: undefined };
  const server = await serveLocally(async (request, response) => {
    const body = await text(request);
    const call = JSON.parse(body);
    service.calls.push({ ...call, path: request.url, headers: request.headers });
    try {
      new Webhook(service.secrets[call.tool]).verify(body, request.headers);
    } catch {
      return sendJson(response, {}, 401);
    }
    if (service.answer) return service.answer(response);
    if (call.tool === "cancel_order") return sendJson(response, { refund: "R-77" });
    const own = ORDERS.filter(({ owner }) => owner === call.identity?.subject);
    const { number: asked } = call.input;
    sendJson(response, { orders: own.filter(({ number }) => !asked || number === asked) });
  });
  return Object.assign(service, server);
}
