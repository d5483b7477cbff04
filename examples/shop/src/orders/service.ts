// The shop's side of its two tools. It knows Askshelf only by the signed requests that it gets.
import type { ToolRequest } from "@askshelf/protocol";
import { LRUCache } from "lru-cache";
import { Webhook } from "standardwebhooks";
import type { Localized, Price } from "../catalog/types.ts";
import { customerOf, type Order } from "./customers.ts";
import { describeOrder, type Status } from "./describe-order.ts";

const NO_SUCH_ORDER: Localized = {
  en: "There is no such order in your account.",
  zh: "你的账户下没有这笔订单。",
};
const TOO_LATE: Localized = {
  en: "That order has already left, so it can no longer be cancelled.",
  zh: "这笔订单已经发出，无法取消。",
};

/** In memory: a restart brings the sample orders back. */
const cancelled = new LRUCache<string, true>({ max: 10_000 });

export async function serveOrders(
  request: Request,
  { secret, currency }: { secret: string; currency: keyof Price },
): Promise<Response> {
  const call = await verified(request, secret);
  if (!call) return Response.json({}, { status: 401 });

  // Whose orders: from the signed identity alone. Which of them: from the model's input.
  const { shop, tool, identity, input, locale } = call;
  const own = (identity?.issuer === "shop" && customerOf(identity.subject)?.orders) || [];
  const asked = own.filter(
    ({ number }) => !input.number || isSameNumber(number, String(input.number)),
  );
  const keyOf = (order: Order): string => `${shop} ${identity?.subject} ${order.number}`;
  const statusOf = (order: Order): Status =>
    cancelled.has(keyOf(order)) ? "cancelled" : order.status;

  if (tool === "order_status") {
    const orders = asked.map((order) => describeOrder(order, statusOf(order), locale, currency));
    return Response.json({ orders });
  }
  const order = input.number ? asked[0] : undefined;
  if (!order) return Response.json({ refusal: NO_SUCH_ORDER[locale] }, { status: 404 });
  if (order.status !== "preparing" && order.status !== "unpaid") {
    return Response.json({ refusal: TOO_LATE[locale] }, { status: 409 });
  }
  // Cancelling twice is cancelling once, so the contract may call this idempotent.
  cancelled.set(keyOf(order), true);
  return Response.json(describeOrder(order, "cancelled", locale, currency));
}

async function verified(request: Request, secret: string): Promise<ToolRequest | undefined> {
  try {
    const headers = Object.fromEntries(request.headers);
    return new Webhook(secret).verify(await request.text(), headers) as ToolRequest;
  } catch {
    return undefined;
  }
}

/** People write A1043 as "#a-1043", or as "1043". */
function isSameNumber(number: string, typed: string): boolean {
  const plain = typed.toUpperCase().replace(/[^A-Z\d]/g, "");
  return plain === number || plain === number.slice(1);
}
