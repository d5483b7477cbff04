import { anyOf } from "../../plain-text.ts";
import { CONTACT, PAYMENT, type Policy, RETURNS, SHIPPING } from "./policies.ts";

/** A part of a policy that shoppers ask about in other words than its heading's. */
export interface PolicyPart {
  /** The one policy that has this part. */
  of?: Policy;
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
  /** It may stand under any heading. */
  anywhere?: boolean;
}

const UNOPENED = anyOf(
  "unopened, sealed, (?:not|never|havent|didnt) open(?:ed)?, (?:未|没有?)(?:拆|开封|打开)",
);
const OPENED = anyOf("opened, unsealed, (?<![未没]|没有)(?:拆封|开封|拆开|打开|拆了|拆过)");

const DAMAGED = anyOf(
  "damaged, broken, faulty, defective, wrong item, 破损, 损坏, 坏了, 错发, 发错",
);
const HOW_LONG =
  "how (?:long|fast|soon|quickly|many days), when, 多久, 几天, 多少天, 多长时间, 时候";
const HOW_MUCH = "how much, cost, fee, free, charge, pay, 多少钱, [运邮]费, 包邮, 免费";

export const PERIOD =
  /(?:\d|one|two|three|seven|ten|teen|thirty|sixty)\)?[ -]?(?:[a-z]+ )?(?:day|week|month|year)|[\d一二两三五七十] ?个?(?:工作|自然)?[天日周月年](?! ?\d)/u;
export const MONEY =
  /[$€£¥₹] ?\d|\d ?(?:元|usd|eur|gbp)|\brs\.? ?\d|\bfree (?:ship|deliver)|\bis free|包邮/u;

export const DAMAGED_GOODS: PolicyPart = {
  asked: DAMAGED,
  stated: DAMAGED,
  en: "damaged faulty",
  zh: "破损 损坏",
};

export const REFUND_TIME: PolicyPart = {
  of: RETURNS,
  asked: anyOf(`(?:${HOW_LONG.replaceAll(", ", "|")}) … (?:refund|refunded|money back),
    refund (?:time|take), 退[款钱]…(?:多久|几天|时候|时间), (?:多久|几天|时候)…退[款钱], 到账`),
  unless: anyOf("do i have"),
  stated: anyOf("^refund, refunds? … (?:business|working) day, ^退款, 原路, 到账"),
  en: "refund business days",
  zh: "退款时间",
};

/** The first that is asked counts. */
const PARTS: PolicyPart[] = [
  {
    of: CONTACT,
    asked: CONTACT.asked,
    stated: /\w@\w|\d{3}[ )-]+\d{3}|\d{8}|^contact|^联系/u,
    en: "contact us",
    zh: "联系我们",
    only: true,
    anywhere: true,
  },
  {
    of: PAYMENT,
    asked: PAYMENT.asked,
    unless: anyOf("invoice, 发票"),
    stated: anyOf("visa, mastercard, paypal, cash on delivery, 支付宝, 微信支付, 货到付款, 银联"),
    en: "visa mastercard paypal",
    zh: "支付宝 微信",
    anywhere: true,
  },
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
  DAMAGED_GOODS,
  REFUND_TIME,
  {
    of: RETURNS,
    asked: anyOf(`${HOW_MUCH}, label, postage, shipping`),
    stated: anyOf(`return (?:label|shipping|postage|cost|fee), free return, returns are free,
      (?:退货|退回|寄回)的?[运邮]费`),
    en: "return label shipping cost",
    zh: "退货运费",
  },
  {
    of: RETURNS,
    asked: anyOf("exchange, 换货"),
    stated: anyOf("^exchange, ^换货"),
    en: "exchanges",
    zh: "换货",
  },
  {
    of: SHIPPING,
    asked: anyOf(
      "(?:when|how soon) … (?:dispatch|dispatched|ship|shipped), (?:时候|多久|几天|当天|今天)能?发货",
    ),
    stated: anyOf("dispatch, dispatched, processing, same day, 发货, 发出"),
    en: "dispatch processing",
    zh: "发货时间",
  },
  {
    of: SHIPPING,
    asked: anyOf("(?:多久|几天|时候)(?:能|可以)?[送寄]?到, arrive, get here"),
    stated: anyOf("arrives?, delivery time, \\d business day, 送达, 到货, 时效"),
    en: "delivery time days",
    zh: "送达 时效",
  },
  {
    of: SHIPPING,
    asked: anyOf(HOW_LONG),
    stated: PERIOD,
    en: "delivery time days",
    zh: "配送 时效",
  },
  {
    of: SHIPPING,
    asked: anyOf(HOW_MUCH),
    stated: MONEY,
    en: "shipping cost free",
    zh: "运费 包邮",
  },
];

export function policyPartOf(text: string, policy?: Policy): PolicyPart | undefined {
  return PARTS.find(
    ({ of = policy, asked, unless }) => of === policy && asked.test(text) && !unless?.test(text),
  );
}
