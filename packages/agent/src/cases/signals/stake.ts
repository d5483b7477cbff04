import { anyOf } from "../../plain-text.ts";

const PARCEL = "(?:order|parcel|package|delivery|shipment|purchase|preorder|item|goods|stuff)";

/** The shopper tells of a dealing of their own with the shop, past or running. */
export const OWN_DEALING =
  anyOf(`(?:my|our) (?:\\w+ )?(?:${PARCEL}|sub|refund|return|replacement|exchange|payment|subscription|tracking|ticket|points),
  order (?:# ?)?[a-z]?\\d{3,},
  (?<!(?:havent|never|not|be|been|when|once) )(?:ordered|preordered|bought|purchased|paid|returned|cancell?ed),
  placed (?:\\w+ ){1,2}order, (?:sent|posted|shipped|mailed) (?:\\w+ ){1,3}back,
  arrived, (?<!i )came(?! across| to| here| up| with an?), (?:turned|showed) up,
  (?:was|were|as|says|got|been|you) delivered, got here, (?<!havent )received, unwrapped, unpacked,
  unboxed, on arrival, out (?:of )?the box,
  (?:just|finally) (?:got|opened),
  got (?:\\w+ ){0,3}(?:today|yesterday|this morning|last \\w+|from you|here), opened (?:it|the|my),
  (?:the|this) (?:\\w+ ){1,2}i got, brand new,
  my new (?!address|baby|job|house|home|puppy|kitten)\\w+, only had (?:it|them|this|these),
  after (?:just |only )?(?:a|one|two|three|\\d|the first) (?:wash|wear|use)e?,
  (?:in|on|after) the first (?:wash|use|wear), signed up, subscribed,
  i (?:never|didnt) (?:agree|sign|order|authori[sz]e)\\w*,
  (?<!(?:be|get) )(?:charged|billed|debited|overcharged|refunded), (?:charging|billing) (?:me|my),
  charges? (?:from you|on my), my (?:bank|statement|money|(?:credit |debit |gift )?card),
  (?:left|from|out of) my account,
  (?<!(?:do|can|could|will|would|thank|have|if) )you(?:ve| have| guys| people| lot)? (?:\\w+ )?(?:sent|shipped|sold|renewed|added|changed|deducted|charged|took|taken|said|told|promised|gave|lost|forgot|keep|kept|owe|left|put|messed|charge me),
  (?:sent|sold|shipped) me,
  they (?:said \\d|promised), (?:dropped|posted) (?:off )?the return, i was (?:promised|sent|given),
  (?:emailed|called|phoned|rang|messaged|contacted|chased|wrote to|written to|spoke to), on hold,
  tracking (?:has|hasnt|says|said|shows|still|is stuck), checked out,
  收到(?!工资|验证), 收货(?![地人]), 到手, 到货, 拿到, 签收, [寄送发]过?来, [寄送]到的,
  (?<![未没])拆[开箱包封], 开箱, 打开(?!后|以后|之后), 拿出来, [刚才新][买到],
  (?<!想|要)[买订拍购]的, (?<!想|要)[买订拍]了, 买[回来到], 下了?单了, 下的单,
  下单(?!后|时|的话)[^,]{1,6}[了天],
  你们[发寄给], 你们[卖送](?![^,]*吗), 给我[发寄送退]?[了的个成], [发寄]给我, [发寄]的是,
  我的?(?:订单|快递|包裹|货|退款|钱|单子?|件|东西), 扣了, 被扣, [扣付退][款费钱货][了成],
  [付交充退]了, 付完, 收了?我, 扣我, 已经?(?:付款|支付|扣), 钱…[扣划付], 申请了?(?:退|换|售后),
  [退寄]回去,
  说好, 答应, 承诺, [催问找等]了, 打了…电话, 联系了,
  [用穿洗戴背吃喝坐玩放]了?(?:不到|没)?[一两三几半\\d]个?(?:[次天周回下月水]|星期)[^,]{0,3}就,
  [洗穿用]了[一两][次水], [刚才][装用穿洗拆开], [吃喝]出, [吃用喝]了你[们家]`);

/** The shop's work and its people. Nobody tells of these who has had no dealing. */
export const SHOP_WORK = anyOf(`parcel, (?:the|an|this|that|for|^) ?order(?! to| number),
  (?:my account|support)(?= (?:got|is|was|has|wont|keeps|said|never)), phone queue, free trial,
  paypal, klarna, in my (?:basket|cart), sale price, label created, estimated delivery, missed you,
  been (?:handled|treated), communication, answer me, (?:when|time) i call, customs,
  return (?:postage|label), (?:best before|use by|expiry) date, (?:the|this) package, refund,
  ^return, payment(?! (?:method|option)), checkout, (?:a|the|extra) (?:\\w+ )?(?:charge|fee),
  tracking, the delivery, dispatched, delivered, to deliver, courier, driver, postman, dhl, ups,
  fedex, usps, evri, dpd, royal mail, working days, business days,
  (?:promo|discount|the \\S+) code, coupon, voucher, store credit,
  customer (?:service|support|care),
  your (?:\\w+ )?(?:service|support|staff|team|chat|email|company), agent, rep, passed around,
  (?:asked|told you) \\w+ times, helpline, live chat, call back, you (?:guys|people|lot),
  unsubscribed, shopping experience,
  客服, 人工(?![色香合甜智]), 售后, 商家, 卖家, 店家, 态度, 敷衍, 留言, 快递, 物流, 包裹, 订单,
  单号, [发出]货, 配送, 派[送件], 送货, 驿站, 骑手, 顺丰, [圆中申]通, 韵达, 预售,
  退[个了]?[款货钱费], 返现, 实付, 定金, 尾款, 账单, 七天无理由, 仓库, 货态, 发个货, 机器人[答回只],
  到账, 换货, 补发, 扣[款费钱], 续费, 充值, 优惠券, 满减, 积分, 赠品, 给我发`);

/** The shop or the goods in hand are spoken of, though not as the shopper's own. */
export const SHOP_MATTER =
  anyOf(`${PARCEL}, money, shipping, shipped, points, receipt, service, staff, manager, reply,
  email, website, site, app, shop, store, seller, your, youre, youve, batch,
  ^(?:the|these|this) (?:\\w+ ){0,2}(?:is|are|was|were|has|\\w+ed),
  the (?:photo|picture|listing|description),
  (?:the|this|these|both) (?:\\w+ )?(?:product|box|bottle|jar|tub|seal|lid|cap|packaging|bag|pack|capsule|tablet|pill|thing|quality),
  ^(?:box|seal|lid|bottle|jar|product|packaging),
  你们, 你家, [这本家]店, 服务, 下单, 运费, 付款, 支付, 钱, 券, 会员, 发票, 东西, 货, 商品, 产品,
  包装, 盒子, 箱子, 瓶[子盖口], 盖子, 封口, 里面, 配件, 实物, 做工, (?<!睡眠|空气|生活)质量, 日期,
  保质期, 尺码, 颜色, [和跟与]图[上片], 玩意`);

/** The words of a sentence that reports something, which a search such as "ripped jeans" lacks. */
export const NARRATION =
  anyOf(`i, ive, im, my, me, it, its, they, you, youve, your, this, theres, is, are, was, were, has,
  have, had, been, got, came, went, said, says, keeps, still,
  (?:is|was|are|were|has|have|did|does|wo)nt, the (?:\\w+ ){1,2}\\w+(?:ed|oke|ell|s), ^no \\w+ in,
  after, ago, yet, never,
  [了就都还却没啊呀吧呢我你太很也才], (?<!这|图片)是, 的$, 只有, ,说, 一直, 永远, 根本,
  不[上紧进开到出], [上里面]有, 有[个根股块], 给`);

/** With no word of the shop, a fault that is told of these is the shopper's own affair. */
export const PERSONAL = anyOf(`my, our, im, i (?:am|was|have|get|feel|had|tried|took|used), ive, he,
  she, 我[的家有是], 家里, 孩子, 宝宝, 老[人公婆], [爸妈]`);
