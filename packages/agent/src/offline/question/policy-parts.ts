import { anyOf } from "../text.ts";

/** A part of a policy that shoppers ask about in other words than its heading's. */
export interface PolicyPart {
  asked: RegExp;
  /** With these, the question is about another part. */
  unless?: RegExp;
  /** How a page speaks of it. */
  stated: RegExp;
  /** What to search the pages for. */
  en: string;
  zh: string;
  /** No other part of the policy is worth quoting in its place. */
  only?: boolean;
}

const UNOPENED = anyOf(
  "unopened, sealed, (?:not|never|havent|didnt) open(?:ed)?, (?:未|没有?)(?:拆|开封|打开)",
);
const OPENED = anyOf("opened, unsealed, (?<![未没]|没有)(?:拆封|开封|拆开|打开|拆了|拆过)");

/** The first that is asked counts. */
const PARTS: PolicyPart[] = [
  {
    asked: anyOf(`(?:where|wheres|track|tracking|status) … (?:order|parcel|package|shipment),
      order status, 订单状态, 查…(?:订单|物流), (?:订单|快递|包裹)…哪`),
    stated: anyOf("track, tracking, 物流, 单号"),
    en: "tracking",
    zh: "物流查询",
    only: true,
  },
  { asked: UNOPENED, stated: UNOPENED, en: "unopened", zh: "未开封" },
  { asked: OPENED, stated: OPENED, en: "opened", zh: "已开封" },
  {
    asked:
      anyOf(`(?:ship|shipping|deliver|delivery) (?:to|outside), where … (?:ship|deliver), abroad,
      overseas, international, internationally, [寄送发]到(?!货), 海外, 国外, 配送范围`),
    unless: anyOf("how (?:much|long), when, cost, fee, free, 多[久少], 几天, 时候, [运邮]费, 包邮"),
    stated: anyOf(`where we (?:ship|deliver), (?:ship|deliver) (?:only )?(?:to|within), country,
      countries, destination, abroad, international, worldwide, 范围, 地区, 海外`),
    en: "where we ship countries",
    zh: "配送范围",
  },
];

export function policyPartOf(text: string): PolicyPart | undefined {
  return PARTS.find(({ asked, unless }) => asked.test(text) && !unless?.test(text));
}
