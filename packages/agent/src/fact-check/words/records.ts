import { Glossary, words } from "../text/word-list.ts";

export type Matter = "order" | "refund" | "payment" | "return" | "case";

/** What a record, or a part of one, can be about. A team of that name is no matter. */
export const MATTERS = new Glossary<Matter | undefined>([
  [
    undefined,
    "(payment|refund|return|order)s? (team|department), (支付|退款|退货|订单)(团队|部门|组), in case, 价钱",
  ],
  ["refund", "refunds?, money, funds, 退款, 退钱, 款项, 钱"],
  ["payment", "payment, financial, 付款, 支付"],
  ["return", "(your|the|a) return, return status, 退货"],
  ["case", "cases?, complaints?, tickets?, 投诉, 工单, 案件, 个案, 诉求"],
  ["order", "orders?, parcels?, packages?, shipments?, 订单, 包裹, 快件"],
]);

export type State =
  | "begun"
  | "waiting"
  | "unpaid"
  | "paid"
  | "shipped"
  | "out for delivery"
  | "delivered"
  | "ready"
  | "delayed"
  | "changed"
  | "cancelled"
  | "returned"
  | "refunded"
  | "approved"
  | "failed"
  | "passed on"
  | "escalated"
  | "done";

/** How far a matter has come. A record and the reply are read with the same words. */
export const STATES = new Glossary<State>([
  [
    "begun",
    `placed, confirmed, ordered, created, open(ed)?, filed, logged, raised, registered, recorded
     submitted, received, requested, initiated, started
     下单, 已经?确认, 创建, 建立, 开立, 开了, 建了, 立案, 登记, 记录[了在], 已经?记录, 提交, 受理
     已经?收到, 已经?申请, 发起`,
  ],
  [
    "waiting",
    `pending, processing, preparing, packing, packed, unfulfilled, in progress
     (under|in|manual) review, awaiting (shipment|dispatch|fulfill?ment|review)
     being (processed|prepared|packed|reviewed|handled|looked into|worked on)
     review(ing)? (it|your), (look|looking) into, working on, handling, handle (it|your)
     follow(ing)? up, get back to you, (处理|审核|退款|备货|配货|跟进|核实)中
     (正在|在|等待|待|会|将)(为您)?(处理|审核|备货|配货|打包|跟进|核实), (等待|待)(发货|退款)`,
  ],
  ["unpaid", "unpaid, (awaiting|pending|waiting for) payment, (等待|待)(付款|支付)"],
  ["paid", "(is|was|been|fully|status:) paid, paid in full, 已经?(付款|支付)"],
  [
    "shipped",
    `shipped, dispatched, fulfilled, sent out, in transit, en route, on (its|the|their) way
     left (our|the) warehouse
     发货, 发出, 寄出, 出库, 运输中, 运送中, 在路上, 在途, 途中`,
  ],
  ["out for delivery", "out for delivery, (派送|派件|配送)中, 正在(派送|派件)"],
  ["delivered", "delivered, arrived, signed for, 送达, 送到, 签收, 到货, 妥投"],
  ["ready", "ready (for|to) (pick ?up|collect(ion)?), 待(取件|自提)"],
  ["delayed", "delayed, on hold, held (up|at), stuck, lost, 延误, 延迟, 滞留, 丢失"],
  ["changed", "changed, updated, amended, 修改, 更改, 改好, 改为, 改成"],
  ["cancelled", "cancell?ed, voided, 取消, 撤销"],
  ["returned", "returned, sent back, 已经?退货"],
  [
    "refunded",
    "refunded, reimbursed, credited, back (on|in) your, 已经?([为给帮][您你])?(全额)?退款, 退还, 退回, 退给, 到账",
  ],
  ["approved", "approved, accepted, 批准, 通过了, (审核|已经?)通过"],
  ["failed", "failed, declined, rejected, denied, 失败, 拒绝, 驳回"],
  [
    "passed on",
    `passed, forwarded, assigned, routed, referred, handed, sent, transferred
     (is|are)( now| currently)? with, notified
     转交, 转给, 转至, 转到, 交给, 交由, 移交, 分配, 分派, 指派, 反馈给, 提交给`,
  ],
  ["escalated", "escalated, 升级, 上报"],
  [
    "done",
    `completed?, processed, issued, succeeded, successful, (gone|went) through, resolved, solved
     closed, settled
     完成, 处理(完毕?|好), 已经?处理, (退款|支付|付款)成功, 解决, 关闭, 结案`,
  ],
]);

/** Before a state in its clause, these put it in the future. */
export const EXPECTING = words(`
  will, should, expected, estimated, due, scheduled, going to, (waiting|yet|about|ready) to, 预计
  预期, 将, 会, 应该, 等待, 准备`);

/** Before a state in its clause, these make it a mere possibility. */
export const POSSIBLE = words(
  "can be, could, may, might, want, like, need, to be, 可以?, 能, 想, 需要?, 如, 建议, 请",
);

/** A record tells who has a case, but never that they are here or when they will be. */
export const PRESENCE = words(`
  join(s|ed|ing)?, typing, online, on the line, (in|into) (the|this) (chat|conversation)
  (is|are) here, with you, (speaking|talking|chatting) (to|with)
  (transferred|passed|handed|connected|put|call|phone|ring) you, take over, shortly, soon
  right (away|now), in a (moment|minute), today, tomorrow
  加入, 接入, 上线, 在线, 接通, 转接, 接管, 马上, 稍后, 很快, 立[即刻], 电话, 回电, 今天, 明天`);

const CARRIERS = `dhl; ups; usps; fedex
  联邦快递; royal mail; dpd; evri; gls; ems; canada post; australia post; delhivery; blue ?dart
  sf express, sf, 顺丰; yto, 圆通; zto, 中通; sto, 申通; yunda, 韵达; jd
  京东; 极兔; 德邦; china post, 邮政`;
const TEAMS = `(payments?|billing|finance) (team|department), (支付|财务|账务)(团队|部门?|组)
  (shipping|delivery|logistics|warehouse) (team|department), (物流|配送|仓储)(团队|部门?|组)
  (returns?|refunds?) (team|department), (退货|退款)(团队|部门?|组)
  (technical|tech|engineering) (team|department), 技术(团队|部门?|组)
  (quality|product|safety) (team|department), (质量|质检|产品)(团队|部门?|组)
  (legal|fraud|security) (team|department), (法务|风控)(团队|部门?|组)
  supervisors?, managers?, management, owner, 主管, 经理, 店长, 上级`;

/** Who has a parcel or a case, each under all of its names. */
export const HANDLERS = new Glossary<string>(
  `${CARRIERS}\n${TEAMS}`.split(/[;\n]/).map((names) => [names, names]),
);

/** With these, an amount is what an order came to, and not what a product costs. */
export const ORDER_AMOUNTS = words(`
  total(s|l?ed|l?ing)?, subtotal, amount, paid, charged, (came|comes) to, balance, refund(s|ed)?
  共, 总, 合计, 实付, 支付, 金额, 余额, 退`);

export const SCARCE = words("low, limited, few, running, selling, last, 紧张, 不多, 有限, 最后");

export const PLENTIFUL = words("plenty, plentiful, lots, loads, ample, well, 充足, 充裕, 很多");
