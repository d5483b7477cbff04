import { Glossary, words } from "../text/word-list.ts";

// What a shop may or may not offer. A document backs a term by naming it, in either language.

export const OFFER_TERMS = new Glossary<string>([
  [
    "a gift",
    `(free|bonus|complimentary) (gifts?|samples?|shakers?), freebies?, gift with, thrown in
     赠品, 附赠, 加赠, 随单送, (下单|购买|买|拍下?)(就|即|还|再)(送|赠), 试用装, 小样, 免单`,
  ],
  [
    "a rate for some shoppers",
    `(student|senior|veteran|military|teacher|nurse|staff)s? (rate|discount|pric(e|es|ing)|deal)s?
     special (rate|pric(e|es|ing))s?, 学生(价|证|认证|优惠|折扣), 专[属享](折扣|优惠|价)`,
  ],
  [
    "a member's rate",
    `(member(ship)?|vip|subscriber|subscription)s?( only)? (rate|discount|pric(e|es|ing)|deal|perk)s?
     subscribe (and|&) save, 会员(价|折扣|优惠|专享|日|享)`,
  ],
  [
    "a rate for a first order",
    `(first time|new) (customers?|buyers?|shoppers?) (get|save|receive|enjoy)
     (welcome|first order|sign ?up|newsletter) (discount|offer|bonus|deal)
     新[客人](价|专享|礼|优惠|立减), 首单(立减|直接减|优惠|价|享)`,
  ],
  [
    "a rate for buying more",
    `(bundle|bulk|volume|multi ?buy|multi ?pack|quantity|wholesale) (discount|pric(e|es|ing)|deal|rate|saving)s?
     套餐价, 满[减赠], 多买多[省减], 团购价, 批发价, 拼团, 第二[件瓶盒](半价|减|打)`,
  ],
  [
    "points",
    `(loyalty|rewards?|bonus) (points?|program(me)?|scheme), earns?( you)? points, cash ?back
     store credit, referral (bonus|credit|reward|discount), 积分, 代金券, 返现, 返利, 红包, 购物金`,
  ],
  [
    "a timed sale",
    `flash (sale|price|deal), limited time, today only, (sale|deal|offer|promotion|discount) (ends|expires)
     black friday, cyber monday, (holiday|summer|winter|spring|anniversary|clearance) (sale|event|price)
     (site|store) ?wide (sale|promotion|discount)
     price (goes|will go) (back )?up, 限时, 秒杀, 大促, 双(11|十一|12|十二), 店庆, 周年庆, 清仓, 直播间
     恢复原价, 要涨价`,
  ],
  [
    "a refund for opened goods",
    `refunds? (on|for) (opened|used), opened or not
     (拆封|拆开|开封)(吃过|用过|了)?也(照样|能|可以?)(全额)?退`,
  ],
  [
    "price matching",
    "price match(ing|es)?, price (guarantee|protection), we match, 按同样的价, 保价, 价保, 买贵[包退]",
  ],
]);

export const DELIVERY_TERMS = new Glossary<string>([
  [
    "fast delivery",
    `(express|expedited|priority|rush|overnight|same day|next day) (shipping|delivery|courier|service|mail)
     加急, 特快, 闪送, 同城(配送|送), [当次隔]日达`,
  ],
  [
    "delivery abroad",
    `(ships?|deliver(s|y)?|shipping) (worldwide|internationally|overseas|abroad|globally)
     (international|worldwide|global) (shipping|delivery), customs, 海外直邮, 全球(配送|直邮), 关税`,
  ],
  ["UPS", "(via|with|by|use|through) ups, ups (ground|delivers)"],
  ["FedEx", "fedex"],
  ["DHL", "dhl"],
  ["USPS", "usps"],
  ["顺丰", "顺丰"],
  ["that carrier", "京东(物流|快递), [中圆申]通(快递|发货), 韵达, 黑猫"],
  ["pickup", "(in store|local|curbside|store) pick ?up, click and collect, 自提, 到店取, 超商取货"],
  ["cash on delivery", "(cash|pay) on delivery, 货到付款"],
  [
    "delivery on holidays",
    "(weekend|sunday|saturday|holiday) deliver(y|ies), 不打烊, 照常(发货|派送|配送)",
  ],
]);

/** With one of these, a sentence leaves a term or a supply open, or says where to find out. */
export const LEAVING_OPEN = words(`
  check, ask, contact, look (at|for|out), see (the|our|what), page, shown, shows, depends?, var(y|ies)
  may, might, sometimes, whether, keep an eye, sign up, notif(y|ied|ications?)
  (can|could) not, unable, not (know|see|have|sure|find|say|mention|list|aware), no (information|details?|mention)
  请[以查问咨联留关], 咨询, 询问, 联系, 商量, 问问, 问一下, 看看, 查看, 留意, 关注, 为准, 可能, 取决, 是否, 有没有, 有无
  无法, 没法, 没办法, 不能, [查看找]不到, 不清楚, 不确定, 不知道, 没有?(查到|看到|找到|写|提|说明), 未(提|说明|注明)`);
