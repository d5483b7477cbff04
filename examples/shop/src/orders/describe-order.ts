import type { Locale } from "@askshelf/protocol";
import { productBySlug } from "../catalog/index.ts";
import type { Localized, Price } from "../catalog/types.ts";
import type { Order } from "./customers.ts";

export type Status = Order["status"] | "cancelled";

const DAY_MS = 86_400_000;
const DAYS_IN_TRANSIT = 4;
const REFUND_ASKED_DAYS_AGO = 12;

/** As the shipping policies say. */
const SHIPPING: Record<"cost" | "freeFrom", Price> = {
  cost: { USD: 5, CNY: 8 },
  freeFrom: { USD: 49, CNY: 199 },
};

const STATUSES: Record<Status, Localized> = {
  preparing: { en: "Being prepared", zh: "备货中" },
  unpaid: { en: "Payment failed", zh: "支付失败" },
  shipped: { en: "Shipped", zh: "已发货" },
  delivered: { en: "Delivered", zh: "已签收" },
  returned: { en: "Returned", zh: "已退货" },
  cancelled: { en: "Cancelled", zh: "已取消" },
};
const CARRIER: Localized = { en: "Sample Post", zh: "示例快递" };

/** An order as `order_status` declares it. */
export function describeOrder(
  order: Order,
  status: Status,
  locale: Locale,
  currency: keyof Price,
): object {
  const products = order.items.map(productBySlug);
  const goods = products.reduce((sum, { variants }) => sum + variants[0].price[currency], 0);
  const total = goods + (goods < SHIPPING.freeFrom[currency] ? SHIPPING.cost[currency] : 0);
  const arrival = dayOf(order.daysAgo - DAYS_IN_TRANSIT);
  const asked = dayOf(REFUND_ASKED_DAYS_AGO);
  return {
    number: order.number,
    status: STATUSES[status][locale],
    placed_on: dayOf(order.daysAgo),
    items: products.map((product) => product[locale].name),
    total: `${total.toFixed(2)} ${currency}`,
    ...(status === "shipped" && {
      carrier: CARRIER[locale],
      tracking_number: `SP7700${order.number.slice(1)}`,
      expected_delivery: arrival,
    }),
    ...(status === "delivered" && { delivered_on: arrival }),
    ...(status === "returned" && {
      refund_status: { en: `Pending since ${asked}`, zh: `处理中，${asked} 申请` }[locale],
    }),
  };
}

function dayOf(daysAgo: number): string {
  return new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10);
}
