import type { CaseTopic } from "@askshelf/protocol";
import { anyOf } from "../plain-text.ts";
import type { Reading } from "./reading.ts";
import { BAD_GOODS } from "./signals/troubles.ts";

/** One that is awaited. One that is demanded says nothing of what went wrong. */
const REFUND =
  anyOf(`(?:my|the|this|no|for a|said|^) ?(?:refund|reimbursement)(?! me| please| now), refunded,
  paid back, store credit, (?:my|the|^) ?return, return postage, restocking, returned,
  (?:i|ive) (?:sent|posted) … back, money (?:would be )?back in, where(?: is|s) my money,
  (?<![我要求快紧])退个?[款钱费], 退[的了], [只额让]退, 钱…退, 退货…(?:签收|收到|寄回)`);

const PAYMENT =
  anyOf(`payment, paying, (?:over)?charged, (?:a|the|pending|extra|another|two|three) charge,
  charging (?:me|my), billed, bill me, billing, debited, checkout, bank, paypal, my (?:\\w+ )?card,
  (?:took|taken) … money, left my account,
  fee, price, customs, code, coupon, voucher, discount, points, subscription, renewed, free trial,
  monthly plan,
  支付, 付[完了]?款, 付[了完], 实付, 扣(?![子不]), 续费, 充值, 收了?我, 多[收付], 刷…卡, 钱[付已],
  券, 红包, 满减, 返现, 定金, 尾款, [差降]价, 账单`);

const WRONG_GOODS = anyOf(`wrong (?!address|house|door)\\w+, quality, described, pictured, listing,
  (?:ordered|asked for|paid for) … (?:got|sent|received), you(?:ve)? sent(?! it),
  质量, [发寄]错, [少漏][发寄给], 少了, 只[有到]了?[\\d一两], 描述, 图片, 实物, 赠品, 配件, 保质期,
  生产日期, 到手, 你们[发寄]的, [寄发来]了个`);

const DELIVERY =
  anyOf(`deliver(?:y|ed)?, shipping, shipped, dispatched, parcel, package, courier, driver, dhl,
  ups, fedex, usps, evri, dpd, tracking, label created, express, next day, late, was due,
  no sign of, my stuff, address,
  (?:never|not|hasnt|havent) (?:arrived?|came|come|turned up|received),
  快递, 物流, 包裹, [发送出]货, [配派]送, 签收, 没[到送发来], 不发, 没收到, 没动静, 送错, 寄丢,
  货[呢态], 顺丰, 预售, [次当]日达`);

const SERVICE =
  anyOf(`service, staff, support, agent, colleague, rude, reply, response, answer, email(?:ed)?,
  spam, texts, on hold, queue, helpline, chat, call(?:ed)?, spoke, ticket, communication, handled,
  helps me,
  客服, 售后, 人工, 机器人, 服务, 态度, 电话, 短信, 留言, 敷衍, 没人[理回]`);

/** The first that fits counts: a parcel that came late and broken is about the product. */
const TOPICS: [CaseTopic, RegExp][] = [
  ["refund", REFUND],
  ["payment", PAYMENT],
  ["product", BAD_GOODS],
  ["product", WRONG_GOODS],
  ["delivery", DELIVERY],
  ["service", SERVICE],
  ["refund", anyOf("refund, money back, 退[款钱货]")],
  [
    "product",
    anyOf("product, item, box, bottle, bought, sold, opened, size, 商品, 产品, 收到, [穿用]了"),
  ],
  ["delivery", anyOf("order, ordered, 订单, 下单")],
];

export function topicOf({ states }: Reading): CaseTopic {
  return TOPICS.find(([, words]) => states(words))?.[0] ?? "other";
}
