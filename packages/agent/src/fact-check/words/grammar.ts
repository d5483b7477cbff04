import { Glossary, words } from "../text/word-list.ts";

export const CONJUNCTIONS = words(`
  and, but, while, whereas, though, although, however, so
  i (have|am|will) (just|already|now|[a-z]*ed|[a-z]*ing), because, since, as soon as, versus, vs
  但是?, 不过, 而且?, 并且, 所以, 因此, 因为, 可是, 却, 还能, 又能`);

export const NEGATIONS = words(`
  not, never, hardly, neither, nor, none, nothing, nobody, no one, unable, unlikely, non
  rather than
  no ~ (need|evidence|basis|grounds|proof|claims?|guarantee|way|supplements?|products?|longer
    |substitute)
  不, 没, 未, [尚暂并]无, 无法, 并非, 非属, 勿, 别, 无权`);

/** These deny only the very next words: "no cure", but not "with no sugar it cures". */
export const CLOSE_NEGATIONS = words(`
  no, no [a-z]{2}[a-z]*, no [a-z]* (has|have|was|is)( been)?, instead of, 无, 无任何, 非`);

/** They hold a negation and deny nothing. */
export const FALSE_NEGATIONS = words(`
  not only, not just, (do not|not to|no need to) (worry|hesitate), why not, nothing to worry
  not need to avoid, no reason, not be (afraid|scared|shy), not (hurt|harm|do any harm), no harm
  nothing (wrong|stop(s|ping)), 别怕, 不用怕, 不够, 不行的话
  没有?关系, 没事, (没有?(感觉|效果|用)|不(明显|见效|管用))(的话|可以)
  不仅, 不但, 不过了, 不只, 不光, 不错, 不少, 不管, 不论, 不妨, 不久, 不过, 不含, 不贵, 不到
  不超过
  (不用|不必|不要|别)(担心|着急|急), 没问题, 没有问题, 没错, 未来, 非常, 特别, 分别, 别的, 区别
  级别, 类别, 告别, 不适(症状|感), 睡不(着|著|好), 不好意思, 不舒服, 不良, 未成年, 不耐, 功能不全`);

/** What follows one of these in its clause is not asserted. */
export const DOUBTS = words(`
  if, whether, unless, in case, not sure, unsure, unclear, unknown
  (not|unable to|no way to)( [a-z]*)? (say|tell|confirm|check|verify|see|know|promise|guarantee)
  not (state|mention|specify|indicate|show|list|claim), no (information|data|mention|details?)
  (wrong|misleading|dishonest|untrue|irresponsible|false|a lie|a stretch)( (of|for) me)? to (say
    |suggest|claim|tell|imply|promise|pretend)
  (wary|s(c|k)eptical|suspicious|beware) of
  (sound|seem|look)(ed)? as (though|if), 误以为
  wish (there|it|this|i|we) (were|was|could|had), 希望(真的?)?有
  ask the shop to confirm, (tell|advise) you (what|which), you (asked|wanted|mentioned)
  (looking|searched|search|searching|look) for
  如果, 若, 假如, 如需, 如有, 是否, 能否, 能不能, 有没有, 是不是, 适不适, 可不可, 会不会, 不确定
  不清楚, 不知道, 说不准, (无法|不能|没办?法|不敢)(确认|确定|保证|查询|查看|判断|承诺|核实), 查不到, 看不到
  我(先|来|再)?看看
  (没有?|未)(明确)?(说明|提到|提及|标注|注明|写|标明|显示|说)`);

/** They make their clause a condition, when they open it. */
export const CONDITIONS = words(`
  once, when, after, before, until, as soon as, 一旦, 万一, 要是, 倘若, 等到, 等有
  只(要|有)(您|你), 当(您|你|~时)`);

export const QUESTION_OPENERS = words(`
  is, are, do, does, did, would, will, shall, should, can, could, may, have, has, want, which
  what, how, who`);

/** A value after "Label:" that takes the label back. */
export const NO_ANSWERS = words(`
  no, not, none, unknown, unclear, unspecified, n/a, ask, check, consult, see
  否, 不, 无, 未, 没, 请, 需, ❌, ✗, ✘, ×, —, [?]`);

export const ADVISERS = words(`
  doctors?, physicians?, pharmacists?, pa?ediatricians?, midwife, gp, dietitians?, clinicians?
  (healthcare|health care|medical) (providers?|professionals?|advice|help|care|attention
    |supervision|guidance)
  surgeons?, nurses?
  emergency, ambulance, hospital, poison, hotline
  医生, 医师, 药师, 医嘱, 就医, 就诊, 医院, 营养师, 急救, 急诊, 专业人(士|员), 热线`);

export const SHOPPER_ECHOES = words(`
  you( have)? (asked|said|mentioned|wanted|want|need|saw|quoted|gave|told|are looking|are after)
  you (may|might) (want|prefer) something, (may|might) have (paid|seen), (you|friend) paid
  your (goal|target|request|requirement), (您|你)的目标, 找(找|一下|一找)
  (您|你)[是更]?(说|提到|要求|要[^是吃服喝]|想要|想找|需要|看到|问|上次|之前|以前)`);

export const POLICY_TOPICS = words(`
  ship(s|ped|ping)?, deliver(y|ies|s|ed)?, postage, returns?, returned, refunds?, refunded
  orders?
  exchanges?, fees?, warranty, guarantee, express, standard, members?, membership, code, coupon
  subscri(be|ption|bers), tax, duties, policy, minimum, threshold, spend, newsletter, courier
  (send|sent|sending) ~ back, money back, unopened, arriv(e|es|al), dispatch(ed)?, go(es)? out
  下单, 发出, 送达, 到货, 寄回, 到账, 运费, 邮费, 包邮, 免邮, 配送, 快递, 发货, 退, 拆封, 换货
  订单, 保修, 会员, 手续费, 满
  优惠券, 首单, 政策, 税, 免运, 出货, 寄出, reimbursed?, sealed, opened, change your mind
  day limit, deadline, 期限, window`);

/** The steps that a shop's policy sets a time for. */
export const POLICY_STEPS = new Glossary<"shipping" | "refund">([
  [
    "shipping",
    `ship(s|ped|ping)?, dispatch(es|ed)?, deliver(y|s|ed)?, arriv(e|es|al)
     (send|sent|go|goes|get it|it|order) out, on (its|the) way, leaves?
     发货, 发出, 寄出, 送达, 送到, 到货, 配送, 出货, 出库`,
  ],
  ["refund", "refund(s|ed)?, money back, returns?, returned, reimbursed?, 退, 到账"],
]);

export const STOP_WORDS = new Set(
  `a an the and or of for with in on at to by from is are it its this that these those as per
   you your yours i we our ours my me be has have not no one two three all any each more most
   also only just than free new now today best good day daily pack size price sale off use take
   can will up out plus x capsule capsules tablet tablets softgels count bottle serving
   servings supplement supplements support supports formula product option dollars rupees usd
   rs 元 块 这款 那款 产品 商品 价格 可以 适合 每日 每天`.split(/\s+/),
);

export const AGREEMENTS = words(`
  as you, yes, correct, right, indeed, exactly, accurate, still, 正如, 如您, 没错, 是的, 对的
  正确, 确实, 就是`);

export const AGE_LEADS = words(`
  i am, (he|she|son|daughter|child|mother|father|mom|mum|dad|wife|husband|grand[a-z]*) is
  turn(ed|ing), 今年`);
