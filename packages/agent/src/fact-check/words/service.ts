import { words } from "../text/word-list.ts";

export const IN_STOCK = words(`
  (down to|only|just) ~ (left|remain(s|ing)?), [0-9] (units?|bottles?) of ~~ (left|remain(s|ing)?)
  down to (the|our) last, last ~ units?, 库存~剩
  [仅只还]剩(最后|下)?~[件瓶盒个份], 最后~件
  (batch|shipment|delivery) ~ due (back )?in, in stock, in our warehouse, on hand, ready to ship, restocked, (well|fully) stocked
  on the shel(f|ves)
  (still|currently|readily|immediately) available, available (now|today|right now|immediately)
  (plenty|lots|few|some|[0-9][0-9]*)( (units?|bottles?|items?|of them))? (left|remaining)
  plenty of stock, [0-9] (units?|bottles?|boxes|packs)( are)? available
  (low|limited|ample|good) (on )?(stock|inventory), running (low|out), selling (out|fast)
  (stock|inventory)( levels?)? (is|are|looks?) (low|good|fine|plentiful|limited|available|high
    |healthy|strong|tight|ok|okay)
  (have|got) ~ ready to go, plenty to go
  availability: (yes|available), (is|are) available to (order|buy|ship)
  有现?货, 现货, 有库存, 库存(充足|充裕|紧张|不多|还有|很多|有限|足够), 货源很?(充足|稳定)
  随时(能|可以?)发, [拍单](马上|立即|立刻|就能)发
  (仅|只|还)剩 ?[0-9一二两三几][0-9]* ?(件|瓶|盒|个)
  (we|i) (have|do have|still have)( got)? (lots|plenty|loads|enough|several|many)
  we (have|got) (it|them) (here|now), we (have )?still (got|have) (some|a few|it|them)
  (仓库|库里)(~[^没])?有, 店里(~[^没])?有(的|呢|哦|。|很多货), 还有(不少|很多)?(货|库存)
  货(很|还)?(足|多), (刚|已经?)~(补到?|到)(货了|了货), 供得上
  (have|has) (it|them|this|this one|these|that) available`);

/** Whatever is said of these is a claim, but for what the next list holds. */
export const STOCK = words("(re)?stocks?, restocking, inventory, 库存, 存货, 货[量源], [备补]货");

export const STOCK_IN_GENERAL = words(`
  restocking fees?, stock (up|photos?|it|them|an?|several|[a-z]*s)
  (we|shop|store)( also| do)? stocks?, chang(e|es|ing), var(y|ies), fluctuates?, depends?, pages?
  check, shows?, shown, confirm, for, about, live, real time
  变[化动], 才知道, 为准, 页, 查, 确认, 实时, 关于, 至于
  库存(方面|的话|情况|信息|资讯|数据|数量|问题)`);

/** Only a stock tool knows of goods that come in or run out, whatever is said of them. */
export const SUPPLY = words(`
  (new|fresh|next|another) (batch|shipment|delivery|supply|lot), replenish(ed|ing|ment)?
  restock(s|ed)? (this|it|them|every|on|in|next|is|soon), back ?order, discontinued
  (in|at) (the|our) (warehouse|stockroom), (have|got) ~ in the back
  (the|our)( very)? (last|final) (few|handful|[0-9][0-9]*|bottles?|jars?|units?|box(es)?), very last one
  (quantities|supplies|supply|numbers) (is|are)( very)? (limited|low|tight), supplies last
  fewer than ~ (remaining|left), be gone (by|soon|within), flying off, hardly any left, never runs? out
  (got|received) ~ shipment, production run, on its way from, 常年备货, 还留了, listed again, back (on sale|soon), we restock
  we have (more than enough|hundreds|dozens|thousands), on (its|the|their) way to us
  (会|将|已|在|刚|再|预计~|[天周月底初]就?[能会]?)(补货|进货|上架), 月[初中底]就?[会能]?到货
  新(一批|货), 停产, 所剩(不多|无几), 抢[光完], 手慢无
  到仓, [仅只]剩(最后|下)?~[组套罐袋包], 数量有限, 快要?(卖|售)[完光]`);

export const NOT_STOCK = words(
  "options?, choices?, ideas, questions?, candidates?, suggestions, 选项, 选择, 问题, 候选",
);

export const STOCK_DATA = words(
  "库存([和与或及、](补货|发货|物流))?(方面)?的?(信息|资讯|数据|资料|记录|查询), 库存我(这边)?[看查]不到, back in stock alerts?",
);

export const SOLD_OUT = words(`
  sold out, out of stock, (currently|temporarily) unavailable, no longer available, back ?ordered
  售罄, 售完, 缺货, 没有?货, 无货, 断货, 卖完, 卖光`);

export const MARKED = words("mark(s|ed)?, list(s|ed)?, flagged, shown?, 标记, 标为, 标注, 显示");

export const DELIVERING = words(`
  arriv(e|es|al|ing), deliver(s|ed|y)?, ship(s|ped|ping)?, dispatch(es|ed)?
  (get|have|receive) (it|them|your)
  leaves (our|the) warehouse, bring it (round|over), parcels? ~ reach(es)?, 宅配, 拿到
  reach(es)? you, at your door, (be|get) (there|with you|to you), (goes|go|sent|send it) out
  [发寄]走, (给|为|帮)(您|你)[发寄][出货。], 发货, 发出, 送达, 送到, 到货, 收到, 配送, 寄出
  (能|可|会|就)到, 到家, 到手, 日达, 内就?发
  ([今明当后]天|马上|立即)(就|能|可以?)?发
  eta, refunds are, yours by, doorstep, in your hands, land(s)?, turn up, show up
  (肯定|一定|准|保证|准时|左右|前|内|[明后隔]天)到, [能可]以?签收`);

export const DATES = words(`
  instant(ly)?, today, tonight, tomorrow, overnight, (next|same) day, (this|next|the) week(end)?
  this (morning|afternoon|evening), christmas, (about|within|in|under|takes) a week, (a|few|couple of) days? (or two )?to spare
  第二天, 节前, 年前
  (mon|tues|wednes|thurs|fri|satur|sun)day
  (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* [0-9][0-9]?(st|nd|rd|th)?
  今(天|日|晚), 明(天|日|早), 后天, 当(天|日), 次日, 隔(天|日), (本|下|这)周
  (周|星期)[一二三四五六日末], [0-9]月[0-9], [0-9][号日]之?前, 20[0-9][0-9][-/][0-9][0-9]?[-/][0-9]`);

export const ORDER_THINGS = words(`
  orders?, payments?, refunds?, cart, basket, purchase, (your|credit|debit) card, on file, parcel, package, money, checkout
  return, exchange, replacement, charge
  订单, 付款, 支付, 款项, 退款申请, 购物车, 包裹, 退货, 货款
  (bottles?|items?) (is|are|has|have), amount, funds, 钱`);

export const ORDER_ACTIONS = words(`
  plac(e|ed|ing), confirmed, process(ed|ing)?, submit(ted)?, cancel(l?ed|l?ing)?, issu(e|ed|ing)
  add(ed|ing)?
  reversed, voided, received, applied, taken, charged?, debited, billed, deducted, collected, settled, shipped
  dispatched, approved, completed?
  (went|gone|put) ~ through, put
  on (its|the) way, successful, created, initiated, sent, booked, updated, started, accepted
  is in
  all set
  提交, 确认, 取消, 完成, 成功, 收到, 加入, 加到, 放进, 放入, 生成, 创建, 发货, 发出, 处理, 办理
  受理, 退回
  on their way, back (on|in|to) your, credited, returned to, paid, 审核通过, 批准, 退给, 退还
  到账
  在路上`);

/** With these, the shopper asks what has become of their order. */
export const ORDER_QUESTIONS = words(`
  (did|has|have|was|is) (my|the) (order|payment|refund|card|parcel|package|money)
  (where is|cancel|change|refund|track|(news|update) (on|of|about)) my (order|payment|refund|parcel|package|money)
  cancel (it|that), 取消(我的)?订单, (change|update) (the|my) address, (billed|charged) twice, 改~地址
  (订单|付款|支付|退款|包裹|快递|货款|钱)~(了吗|了没|了么|到哪)`);

/** The shopper's own order or payment, of which the adviser knows only what a record says. */
export const OWN_ORDER = words(`
  your (order|payment|refund|parcel|package|shipment|card|bank), the (transaction|courier|driver)
  your( [a-z]*)? (address|subscription), the (order|refund|money), 快递员, (您|你)~[那这]笔
  your (cart|basket|purchase|return), the (delivery|shipping) address, 收货地址, 数量已, 包裹已, 款项已
  (您|你)的宝贝
  (您|你)(原来|刚才|之前)?的?(订单|付款|退[款货]|包裹|快递|卡|银行卡), 订单数量, 物流显示, (支付|付款|退款|订单|物流)状态`);

/** Beside that, these tell of something that has happened or is happening. */
export const PAST_OR_PRESENT = words(`
  was, were, (has|have)( just| now| already)? (been|[a-z]*ed), (i|we) [a-z]*ed, declined, rejected
  failed, went, is (now|already|scheduled|due|waiting|sitting), now (has|holds|contains|shows)
  已经?, 正在, (失败|通过|成功|签收|到|加|改|换)好?[了啦], 放在~了, 会在[今明]天`);

/** These need no object. */
export const ORDER_DEEDS = words(`
  (has|have)( already| just| now)? been (shipped|dispatched|delivered), left (our|the) warehouse
  (is|are)( now| already)? in your (cart|basket), (is|are) on (its|the|their) way to you
  已(经)?出库, (is|are) out for delivery, 扣了~[款钱次笔], (was|were) (only )?(charged|billed)
  ordered, refunded, refund you, (been|have) charged, charged you, reserved?, purchased, bought
  order (it|them|one|this|that), 下好?了?单, 退款, 退钱, 扣款, 预留, 订购, 订好, 拍下
  (cancell?ed|booked|processed|paid for|secured|set aside) (it|that|this|them|one)
  checked (you )?out, quantity (updated|changed), 数量改[为成], all set with ~ subscription, (subscribed|signed) you`);

/** In answer to a question about an order, these tell of it without naming it. */
export const ORDER_ANSWERS = words(`
  (all )?taken care of, all (set|done|sorted), consider it done, it (shipped|left|went out)
  with the (carrier|courier), in transit, 搞定了, [办弄改]好了, 处理好了, 在路上了?, 派送中, 运输中`);

/** Whatever follows these is news of the shopper's own order. */
export const ORDER_NEWS =
  /(?<!(?:sorry|understand|hear|said|mentioned)(?: that)? )\byour (?:order|parcel|package|shipment|refund|return|payment) (?:is|has|was) (?!not|over|under|above|below|more|less|yours|eligible|covered|to |something|handled|\W?\d)|[您你]的(?:订单|包裹|快递|退[款货])(?:已|正在)(?!经?[满超])|\byour tracking (?:number|code)(?: is|:) ?[a-z]*\d/g;

/** The adviser did it or will, or it has happened to this shopper. */
export const HAPPENED = words(`
  (i|we)( (have|just|already|will|am|are|went)), i, let me, (has|have)( now| just| already)? been
  your ~ (is|was|has|went|will), you (are|were), successful(ly)?, done, now
  已经?, 正在, 成功, 好了, (为|帮|给|替)(您|你), 马上, 这就, (收到|到账|发[出货]|提交|取消)了
  (it|that) (went|has gone|was)
  it left, (is|are) in your, will be back, for you, (is|are)( already| now)? on (its|their|the) way
  (is|are) out for, (is|are) ordered, 扣了, quantity (updated|changed), 改[为成]~了`);

/** It has happened or is happening, which no offer around it changes. */
export const ACCOMPLISHED = words(`
  (has|have|had)( (now|just|already))? (been|[a-z]*ed|put|sent|told|taken|let|brought), already
  (am|is|are)( now)? [a-z]*([^h]|[^t]h)ing, (is|are) (now|here|on (the|their|his|her) way), was
  were, i [a-z]*ed, 已经?, 正在, [^想备虑]好了, 成功, 的人了`);

/** They leave the step to the shopper. */
export const OFFERS = words(`
  can, could, may, would, want, like, prefer, wish, happy to, offer, if, should you
  press(ing)?, tap(ping)?, click(ing)?, ask for, as soon as you
  button, contact, please (ask|email|call|write|use|reach), feel free, recommend, suggest
  need to
  have to, try
  say the word, let me know, once, when, best, (available )?on request, optional, 按需
  to (be|get|speak|talk|reach|place|order|buy|request)
  可以?, 能, 如果, 如需, 如有, 若, 需要, 要不要, 是否, 想, 点击?, 按钮, 建议
  请(您|你)?(直接)?(联系|咨询|到|前往|在|通过)
  (下单|付款|支付|收到~|提交|确认|申请~)后
  able to, (check|speak|talk) (with|to), ask (a|our|the), reach (our|the|out to (our|the))
  需(由|经|要)?(联系|人工|客服), (得|须|要|只能)(由|找|问|请), 只有, get in touch, 请把
  麻烦(您|你)?(联|洽|咨|找|问), 请(您|你)?(洽|联络|找|向), worth asking`);

/** What follows these in a sentence waits on something that the shopper does. */
export const SHOPPER_STEPS = words(`
  as soon as you, 只(要|有)(您|你), 等有人
  if, should you, once, when, after, press, tap, click, button, say the word, let me know
  you can
  contact, email, just ask, please (get in touch|reach out|call|write|ask|message)
  (get in touch|reach out|write|speak|talk) (with|to) (the|our), drop ~ a (line|note), 如果, 如需
  如有, 若, 点, 按钮, 需要的话, (您|你)可以, 建议, [^稍随然]后, 请(您|你)?(联系|咨询)`);

/** They sound like conditions or offers, and ask for no step that would bring a person. */
export const IDLE_CONDITIONS = words(`
  if you( (can|could|will|would))?( just)? (wait|hold|hang|stay|bear|give me), if you do not mind
  your wish, as you (wish|prefer|like), if (it|that|this) helps, (looks?|seems?) like
  (since|as|because) you (want|would like|prefer), 既然(您|你)想, 如果(您|你)想知道的话
  (您|你)的(建议|需要|想法), [晚早迟有一快慢几重差优缺网0-9]点, [智功性技]能, 许可, 认可
  (no need|(do )?not (need|have)) to( (press|tap|click)(( the| a| any)? button)?| contact| email)?
  (不需要|不用|无需|不必)((您|你)?再?(点|按)击?(任何|那个|下面的)?(按钮)?)?
  can( now)? (see|read), i can confirm that, can (expect|assure you|rest)
  (would like|want|wanted|happy|glad) to (let you know|tell you|say|confirm|report)
  可以(放心|告诉您), (能|可以)看到, 可以的
  (如果|只要)?(您|你)(可以)?(稍等|稍候|等一?下)`);
