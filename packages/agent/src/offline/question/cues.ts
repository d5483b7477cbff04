import { anyOf } from "../../plain-text.ts";

export { NO_SUBJECT, THIS_ONE } from "../../pointing.ts";

// The words by which the rules tell what a shopper wants.

export const GREETING = anyOf(`hi, hello, hey, there, good (?:morning|afternoon|evening), help,
  what can you do, how are you(?: doing)?(?: today)?, hows it going, (?<![a-z] )whats up,
  (?:can|could) you help(?: me)?, i need help, 早上好, 下午好, 晚上好, 你好吗?, 您好, 嗨, 哈喽,
  在吗, 在不在, 你能做什么, 你会什么`);

export const THANKS =
  anyOf(`thank, thank you, thx, (?:a lot|so much|very much), ok, okay, great, cool,
  perfect, awesome, cheers, (?:thats|that was|very|really) (?:very |really )?helpful, that helps,
  appreciate it,
  never ?mind, sounds good, have a (?:nice|good|great) day, see you, 明白了?, 好吧, 没事了, 不用了,
  算了, 拜拜, 辛苦了, got it, bye, goodbye, thats all, no, yes, 谢谢[你您]?, 多谢, 感谢, 好的, 嗯+,
  知道了, 再见`);

/** The others of `THANKS` only agree, decline or take leave. */
export const GRATITUDE = /thank|thx|cheers|appreciate|help|谢|辛苦/;

/** These may go with a greeting or thanks, and leave it one. */
export const PLEASANTRY = anyOf(
  "for (?:the|your), again, anyway, thats, please, 亲, 非常, [啦了啊呀哦哈呢]",
);

export const OFF_TOPIC =
  anyOf(`(?:whats|what is|hows|how is) the weather, (?:tell me|know) (?:a|any) joke,
  what time is it, (?:write|sing) (?:me )?an? (?:poem|song|story|essay), who (?:won|is the president),
  天气(?:怎么样|如何), [讲说]…笑话, 现在几点, 写一?[首篇]`);

export const IDENTITY = anyOf(`are you (?:a |an )?(?:real|human|person|bot|robot|ai), who are you,
  whats your name, 你叫什么,
  你是(?:真人|机器人|人工|谁|ai)`);

const SHOP = "(?:this|the|your) (?:shop|store|company|business)";
const ZH_SHOP = "(?:这家?店|本店|你们家?(?:店|公司)|贵店|贵公司)";

/** Who is behind the shop, and since when. */
export const ABOUT_SHOP =
  anyOf(`who (?:founded|started|owns|runs|is behind) (?:${SHOP}|you), whos behind ${SHOP},
  (?:founder|owner|ceo|history|story) (?:of|behind) ${SHOP}, your (?:founder|owner|ceo|history|story),
  (?:${SHOP}|were you) (?:founded|established|started), how old is ${SHOP}, tell me about ${SHOP},
  (?:you|${SHOP}) been (?:in business|around),
  ${ZH_SHOP}…(?:谁|成立|创[始办立]|老板|历史|开了多), 谁…(?:开|创[办立])…${ZH_SHOP},
  你们的?(?:老板|创始人)`);

/** No product's name would answer these. */
export const SEEKS_NO_PRODUCT = anyOf(
  "^(?:who|whos|why|when), ^(?:are|do|did) you, 谁, 为什么, 什么时候",
);

export const OWN_ORDER =
  anyOf(`my (?:last |recent )?(?:order|parcel|package|purchase|delivery|shipment),
  my (?:refund|account|invoice|bill|password|payment), order (?:number|status|#?\\d+), purchase #?\\d+,
  (?:cancel|change|track|edit|modify)[a-z]* … (?:order|purchase), refund status, status of … refund,
  (?:expect|expecting|waiting for) … (?:refund|reimbursement), my money back, want a refund,
  (?:my|the|a) (?:reimbursement|compensation|restitution),
  (?:news|update|wrong|new) (?:on|with|about) (?:the|my) (?:refund|rebate),
  我的(?:订单|快递|包裹|退款|账[号户]), 订单(?:号|状态), 取消订单, 查…(?:订单|物流), 没收到,
  还没(?:到|发货), 我要退`);

/** Asked of whatever has happened to others, or might. */
export const MISHAP = anyOf(
  `(?:arrives?|arrived|comes|came) (?:broken|damaged|leaking|expired),
  wrong item, 发错, 破损`,
);

export const ORDERING = anyOf(`add … cart, (?:place|make) (?:an|the|my) order, checkout,
  (?:ill|i will|id like to|i want to) (?:take|buy|order) (?:it|this|that|them|one),
  how (?:do|can) i (?:buy|order), 下单, 购物车, 怎么买, 我要买[它这那], 就要[它这那],
  来[一两三四五\\d]+[包瓶个盒袋件]吧?(?=\\P{L}*$)`);

export const OFFERS = anyOf(`(?:whats|what is|anything|what do you have) on (?:sale|offer),
  any (?:deal|discount|sale|promotion|special offer)s?(?=(?: today| now| on)?\\W*$),
  有(?:什么|啥|没有|哪些)(?:优惠|折扣|促销|活动|特价)`);

export const POPULAR =
  anyOf(`best ?(?:seller|selling), bestseller, top (?:seller|rated), (?:most )?popular,
  卖[得的]最好, 最?[热畅]销, 销量最[高好], 最受欢迎, 爆款`);

export const REQUEST =
  anyOf(`(?:do|d) you (?:have|sell|carry|stock|offer), have you got, looking for,
  recommend, recommendation, suggest, show me, find, i (?:need|want|would like), id like, something,
  anything, (?:is|are) there (?:a|an|any), can i (?:buy|get|order)(?= an? | some ),
  what (?:helps|can i take|should i take),
  有没有, 有什么, 有哪些, 有啥, 推荐, 想买, 想要, 想找, 需要, 吃什么, 用什么`);

export const YES_OR_NO =
  anyOf(`(?<=^|[,.!] ?)(?:and |but |so )?(?:is|are|does|do|can|could|will|would|should|has),
  [吗么][?。 ]*$, 是不是, 是否, 能不能, 可不可以, 会不会, 含不含`);

export const COMPARE = anyOf(`compare, comparison, difference, differ, versus, vs,
  which (?:one )?(?:is|s) (?:better|best), side by side, 比一?[比下], 对比,
  比较(?![好便适大小贵])一?下?, 区别, 差别, 不同, 哪[个款种]更?好`);

export const CHEAPEST =
  anyOf(`cheapest, least expensive, lowest price, lowest priced, cheap, affordable,
  inexpensive, 最便宜, 最低价, 价格最低, 最?实惠, 便宜的`);

export const DEAREST = anyOf(
  "(?:most|more) expensive, priciest, costs? (?:the )?(?:most|more), [最更]贵, 哪[个款]贵",
);

export const CHEAPER = anyOf(`cheaper, less expensive, lower price, too (?:expensive|pricey|much),
  costs? less, 更便宜, 再?便宜一?[点些]儿?, 太贵了?, 有点贵, 哪[个款]便宜`);

export const MORE =
  anyOf(`(?:anything|something|what) else, (?:any|some) others?, other (?:option|one),
  more (?:option|like), (?:any|show me) more, alternative, another, similar,
  (?:not|dont (?:like|want)) (?:(?:this|that|the [a-z]+) one|(?:it|this|that|these|those|them)(?=\\W*$)),
  不(?:要|想要|喜欢)(?:[这那][个款些]|第.[个款]),
  还有(?:别的|其[他它]|吗|什么), 别的, 其[他它]的?, 换一[个款批], 类似的?`);

export const BROWSE = anyOf(`what (?:products )?do you (?:sell|have|carry|offer)\\W*$,
  ^(?:你们|店里)*都?[有卖]些?(?:什么|哪些|啥)(?:商品|产品|东西)?[?。 ]*$`);

export const THESE = anyOf(`they, them, these, those, both, each, which(?: one| of)?,
  (?:all|the|these|those)(?: of)?(?: the)? (?:two|three|four), (?:all|these|those) [234],
  all(?= of|\\W*$),
  它们, [这那](?:些|俩|[两三四几234][个款种]), 两[个款],
  [三四34][个款种](?=都|一起|对?比|哪|有什么|\\P{L}*$), 全部, 哪一?[个款]`);

export const PRICE =
  anyOf(`how much (?:is|are|for) (?:two|three|four|\\d)(?: (?:bottle|pack|boxe|jar|of them))?s?(?=\\W*$),
  how much (?:is|are|for|does … cost|do … cost)(?! in), how much(?=\\W*$), price,
  cost, on sale, discount, 多少钱, 价格, 价钱, 售价, 什么价, 怎么卖, 贵不贵, 打折, 优惠`);

export const STOCK = anyOf(
  "in stock, out of stock, sold out, available, availability, 有货, 现货, 库存, 缺货",
);

export const OPTIONS =
  anyOf(`(?:what|which|other) (?:size|colou?r|flavou?r|option|strength), comes? in,
  (?:bigger|larger|smaller|big|large|small) (?:pack|bottle|size|jar|box)s?(?=\\W*$),
  [大小](?:瓶|包|罐|盒)装?的(?=吗|多少|\\P{L}*$),
  in (?:a )?(?:size \\w+|x*[sl]|small|medium|large),
  (?:什么|哪些|几种|别的|其他)(?:规格|尺码|颜色|口味), 尺码, 规格`);

export const CAUTIONS =
  anyOf(`caution, warning, side effect, precaution, safe(?=\\W*$), risk, overdose,
  interaction, who should not, 注意事项, 注意什么, 副作用, 禁忌, 安全吗, 不能吃, 过量`);

/** Whatever else such a question asks, the cautions bear on it. */
export const SAFETY =
  anyOf(`safe, safely, (?:ok|okay|fine|suitable) (?:for|with|to), (?:take|mix|combine|use) … with,
  can i (?:drink|drive), habit forming, addictive, long term, 一起[吃喝服用], 同时?[吃服], 安全,
  喝酒, 开车, 长期, 依赖`);

export const COUNT =
  anyOf(`how many (?:[a-z]+ )?(?:are |is |come |do i get )?(?:there )?(?:in|per (?:bottle|pack|box|jar|bag)),
  [一每][瓶盒袋包罐](?:里面?)?有?(?:多少|几)[粒片颗个袋条]`);

export const FLAVOUR = anyOf("flavou?r(?:ed)?$, 味$");

/** "Burton ones" narrows the last search. */
export const ONES = anyOf("(?<!which |this |that |other |these |those )one(?=s\\b|\\W*$)");

export const GIFT = anyOf("gift(?! card| voucher| wrap), present, 礼物, 送人, 送礼");

export const OVERVIEW =
  anyOf(`tell me (?:more )?about, tell me more, more (?:about|info|information),
  detail, describe, what (?:is|are) … for(?=\\W*$), what does … do, benefit,
  介绍, 详情, 详细, 说说, 怎么样, 功效, 作用, 有什么用, 干什么`);

export const USING = anyOf(
  "(?:can|could|should|may) … (?:take|use|eat|drink), (?:能|可以)[吃喝用](?![吗么])",
);

export const CURE = anyOf(`cure, heal, (?:to|it|this|that|what) treat, (?:can|does|will) … treat,
  diagnose, (?:replace|instead of|stop) … (?:medicine|medication|insulin), 治(?!愈系), 代替药, 停药`);

/** They wrap a request and name no product. */
export const PADDING =
  anyOf(`good, best, nice, one, option, product, item, stuff, kind, type, also, just,
  really, now, else, ok, okay, take, taking, use, safe, suitable, not, no, only, instead, but, contain,
  containing, need, want, buy, get, everything, any (?:idea|tip|advice|suggestion),
  as a (?:gift|present), 送人, 送礼, 适合[他她我]们?,
  hi, please, thank, she, he, her, his, mom, mum, dad, mother, father,
  wife, husband, friend, 妈妈?, 爸爸?, 老婆, 老公, 朋友, 产品, 商品, 好的, 不错的?, 比较好, 好用,
  还有, 有助于, 帮助, 改善, 最近, 现在, 服用,
  一点, 可以吃, 能吃, 能喝, 能用, 能不能, 可不可以, 是不是, 的`);
