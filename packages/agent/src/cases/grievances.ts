import type { CaseTopic } from "@askshelf/protocol";
import { anyOf } from "../plain-text.ts";

/**
 * A bare "broken" or "late" is never enough: shoppers also replace broken things, and ask whether
 * parcels come late. It takes a dealing with the shop and a trouble, or a phrase that holds both.
 */
export interface Grievance {
  topic: CaseTopic;
  dealing: RegExp;
  trouble: RegExp;
  outright: RegExp;
}

const NOT = "(?:not|never|hasnt|havent|didnt|isnt|wasnt|wont|doesnt|dont)";
const PARCEL = "(?:order|parcel|package|delivery|shipment|purchase|goods|stuff)";
const COUNT =
  "(?:\\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|several|many|few)";
const SPAN = `(?:(?:over |almost |nearly |more than |like )?${COUNT} (?:\\w+ )?(?:hour|day|week|month|fortnight)s?|days|weeks|months|ages)`;
const VERY = "(?:(?:\\w+ly|all|already|half|so|very|just|a bit) ){0,2}";
const SPOILT =
  "(?:broken|damaged|cracked|smashed|shattered|crushed|squashed|dented|bent|torn|ripped|scratched|chipped|stained|soaked|leaking|leaked|spil(?:t|led)|melted|mou?ldy|spoiled|rotten|rancid|stale|expired|out of date|defective|faulty|fake|counterfeit|unsealed|tampered|in (?:\\w+ )?pieces)";

const ZH_NOT_YET = "(?:还|一直|仍然?|至今|迟迟|到现在|根本)[是都也还]?(?:没有?|未|不)";
const ZH_SPAN =
  "(?:第?[\\d一二两三四五六七八九十半好几多]+个?多?(?:天|周|星期|礼拜|月|小时)多?|[这那]么久|好久|很久)";
const ZH_SPOILT =
  "(?:[碎破裂坏漏烂化扁瘪洒湿臭][了掉]|是[坏碎破裂空假旧脏开湿]的|破损|损坏|漏液|[摔压][坏碎扁烂]|过期|临期|发霉|变质|受潮|结块|有虫|有头发|异物|异味|被拆|拆过|用过的|二手|不能用|用不了|开不了机|不亮|质量问题|瑕疵|划痕|裂[缝痕纹]|[污油]渍|粘成|粘在一起|没声音|没反应|充不[进了上]|破洞|有个洞|开线|开胶)";

const WAITED = `still (?:no|nothing|${NOT}|waiting|has not|have not), (?:its|it has|has|have|ive|that was) (?:now |already )?been (?:${SPAN}|${COUNT}\\b(?! \\w)),
  (?:waited|waiting) (?:for )?${SPAN}, been waiting, ${SPAN} (?:now|later|and (?:no|nothing|counting)), ago … (?:no|nothing|${NOT}|where), (?:its|now) day ${COUNT},
  (?:taking|takes) (?:forever|ages|so long|too long), overdue, (?:is|was|its|running) ${VERY}(?:${SPAN} )?(?:late|delayed), no sign of, heard nothing, where the (?:hell|heck|fuck),
  (?:said|promised|told me) … (?:but|and its|and it has), ${ZH_SPAN}了, [等过]了${ZH_SPAN}, ${ZH_SPAN}[都也还]?没, [太好真]慢, 这么慢, 拖[了着], 说好的?`;

const PAYMENT: Grievance = {
  topic: "payment",
  dealing:
    anyOf(`(?:i|ive|we|card|account) (?:\\w+ ){0,2}(?:was|were|been|got|am|being|getting) (?:\\w+ )?(?:charged|billed|debited), im (?:\\w+ )?being (?:charged|billed),
    (?:charged|charging|billed|billing|debited|did you (?:charge|bill)) (?:me|us|my (?:\\w+ )?(?:card|account)), (?:took|taken|taking) (?:\\S+ ){0,2}(?:money|payment),
    (?:left|out of|from) my (?:bank|account|card), (?:money|payment) (?:is|was|has|has been|got|went) (?:gone|taken|deducted|debited|out|through),
    (?:pending|extra|second|another|unknown) (?:charge|payment), my (?:\\w+ )?statement, charges? from you, payment page, (?:charge|payment)s? on my (?:\\w+ )?(?:card|statement|account), i (?:already |have )paid,
    扣了, 被扣, 扣[款费钱][了成], 在扣[费款钱], 收了我, 付了(?:钱|款|\\d), [付支][款付](?:了|成功), 已经?(?:付款|支付), 钱…[扣划付], 收我…[费钱], 自动续费了`),
  trouble:
    anyOf(`twice, double, (?:two|three|2|3) (?:times|identical|charges|payments), again, too much, more than, wrong, incorrect(?:ly)?, but, instead, even though, although,
    still, why, without, full price, when the, no (?:order|confirmation), never, cancell?ed, ${NOT} (?:recogni[sz]e|authori[sz]e|order),
    [两二三2-3][次遍笔回], 怎么, 为什么, 为啥, 凭什么, 结果, 却, 但是?, 可是, [未待](?:付款|支付), 失败, 没有?(?:订单|成功|生成), 取消`),
  outright:
    anyOf(`(?:^|i )(?:paid|billed) twice, ^charged twice, (?:double|duplicate) (?:charged|billed|payment), duplicate charge,
    (?:i was|ive been|i have been|i got|you|youve) overcharged, overcharged me, unauthori[sz]ed (?:charge|payment),
    (?:payment|transaction|checkout) (?:has |was |got |keeps |is |just )?(?:failed|failing|declined|rejected|(?:${NOT}|did not|will not) go(?:ne|ing)? through),
    my (?:credit |debit )?card (?:was|got|is|keeps) (?:being |getting )?(?:declined|rejected), i (?:cant|cannot|am unable to) make (?:a |the )?payment,
    (?:error|problem|issue|trouble)s? with (?:\\w+ ){0,2}payment, payment (?:error|problem|issue|trouble),
    重复(?:扣|收费|付款|支付), 多[扣收付]了, 多[扣收](?:我|钱|款|费), 乱[扣收][费钱款], 扣错, 收错[钱费], [付收]了[两二三2-3][次遍笔回],
    (?:支付|付款)(?:一直|总是|老是|显示|又)?(?:失败|不了|不成功|出错), 付不了[款钱]`),
};

const REFUND: Grievance = {
  topic: "refund",
  dealing:
    anyOf(`(?:my|the|this|no|^) ?(?:refund|reimbursement), refunded, paid back, (?:my|no) money, (?:waiting for|promised|owed) (?:me )?a refund,
    (?:i|ive) (?:have )?(?:returned|sent … back), 退款, 我的钱…退, 退的钱, 退钱, 退货…(?:签收|收到|寄回), 退回去`),
  trouble:
    anyOf(`${WAITED}, (?:${NOT}|has not|have not) (?:yet |been |even )*(?:arrived?|come|came|here|received?|got|gotten|processed|paid|issued|refunded|shown?|showing|appeared?|reached|seen),
    nothing (?:in|on|yet|has), (?:is|was) (?:missing|short|wrong|less|refused|denied|rejected), only (?:got|received|refunded), but i paid,
    ${ZH_NOT_YET}(?:到|退|收到|处理|给|动静|消息|见), [没未]到账, 没人(?:处理|管), 钱呢, 被拒, 驳回, 不对, 少了`),
  outright:
    anyOf(`(?:refused?|refusing|wont) (?:to |my )?refund, you (?:still )?owe me, (?:havent|have not|never) (?:received|got|had) (?:a|any) refund,
    (?:不给我?|拒绝|不肯)退(?![^,]{0,4}[吗么]), 少退了, 退少了`),
};

const PRODUCT: Grievance = {
  topic: "product",
  dealing:
    anyOf(`arrived, came(?! across| out| to| here| off| up), turned up, showed up, (?:was|were|you) delivered, received, (?:you|youve) (?:sent|shipped|sold), unwrapped, unpacked, unboxed, my ${PARCEL}, order (?:# ?)?[a-z]?\\d{4,},
    (?:bought|ordered|got|purchased) (?:\\w+ ){0,3}(?:from you|from your|here|yesterday|today|last week), just (?:got|bought|opened), opened the (?:box|parcel|package), on arrival, in transit, out of the box,
    收到, 到手, 到货, [寄送发]过?来, [寄送]到的, 拆开, 一?打开(?:一看|就|发现|快递|包裹|箱子), 刚[买到], 拿出来, 你们[发寄]的, 你们(?:家|店|这)?里?买, 昨天买`),
  trouble:
    anyOf(`${SPOILT}, (?:has|have) died, scratches, stains, holes, (?:a|large|big|small) (?:crack|dent|hole|scratch|tear|stain|hair|bug|insect), mou?ld, missing, (?:was|were|arrived|came) (?:already |half )?(?:open|opened|empty|used|dead|wet|dirty),
    (?:doesnt|does not|dont|wont|will not|didnt) (?:even )?(?:work|turn on|switch on|charge|start), (?:not|stopped) working, broke, fell apart, (?:smell|taste)[sd]? (?:off|bad|rotten),
    all over the, expires? (?:next|in (?:a|two|\\d) (?:day|week)s?|tomorrow), incomplete, made me (?:sick|ill), gave me a rash,
    ${ZH_SPOILT}, 少了, 缺了, 不一样, 不对, 质量…差`),
  outright:
    anyOf(`(?:seal|jar|bottle|box|lid|packaging) (?:on my \\w+ )?(?:was|were) ${VERY}(?:${SPOILT}|open),
    (?:stopped working|broke|fell apart|ripped) (?:after|within|on|the) (?:only |just |the )?(?:a|one|two|three|first|\\d) (?:day|week|use|wash|time|wear),
    (?:sent|shipped|delivered|received|got|gave) (?:me |us )?(?:the |a )?(?:completely )?(?:wrong|incorrect) (?!idea|end|impression|address)\\w+,
    wrong \\w+ (?:was )?(?:sent|delivered|arrived|came), ^wrong (?:item|product), (?:not|isnt) what i ordered, (?:is|was|its|looks?) (?:not|nothing) (?:as described|like the (?:picture|photo)),
    (?:ordered|paid for|asked for) (?:\\S+ ){0,4}\\S+ (?:but |and )?(?:only |i |you |youve ){0,2}(?:got|received|sent)(?! it| them| a discount| (?:a )?free| an? (?:email|confirmation)), only ${COUNT} … i (?:paid for|ordered), missing from (?:my|the) (?:${PARCEL}|box),
    (?:包装|瓶子|盒子|箱子|罐子|封口|盖子)[都全是已经被]*${ZH_SPOILT}, [发寄送]错, [少漏][发寄], 少给了, 没给我[发寄], 货不对[板版], [和跟与](?:描述|图片|宣传|详情页?)…不(?:符|一样|一致),
    (?:[买订拍]的|我要的是).{1,12}(?:收到|发来|寄来|发的|发成|给我[寄发]), [买订拍]了.{1,10}只(?:收到|到|发|有|给), (?:卖|买到|收到)的?了?是?假货, [用穿洗戴背]了?(?:不到|没)?[一两三几半\\d]个?(?:[次天周回下月]|星期)就(?:${ZH_SPOILT}|断|掉|起球|缩水),
    (?<!睡眠|空气|生活)质量(?:也|真的?|实在)?(?:太|很|非常|特别|这么)差, [吃用喝]了你们.{0,12}(?:拉肚子|过敏|不舒服|起疹|吐)`),
};

const DELIVERY: Grievance = {
  topic: "delivery",
  dealing:
    anyOf(`(?:my|our|the|no) (?:\\w+ )?${PARCEL}, order (?:# ?)?[a-z]?\\d{3,}, (?:i|we|^) ?ordered, placed (?:an|my) order, tracking (?:has|hasnt|says|shows|still|is|number|page), courier, paid (?:extra )?for (?:next day|express|\\w+ (?:shipping|delivery)),
    快递, 包裹, 订单, 物流, 发货, 下单, 我的货, 买的东西, [次当]日达, 派送, 配送`),
  trouble:
    anyOf(`${WAITED}, (?:${NOT}|has not|have not|did not) (?:yet |even |been |ever )*(?:arrived?|come(?! with| in)|came(?! with)|here|delivered|shipped|dispatched|moved|updated|received?|turned up|show(?:ed|n)? up),
    nothing (?:has )?(?:arrived|came|turned up), (?:is|was|been|got|went|seems|gone) (?:to be |now |still )?(?:lost|stuck|sitting|stolen|missing), took ${SPAN}, (?:left|threw|dumped) … (?:rain|street|fence|bin), no ${PARCEL} after,
    ${ZH_NOT_YET}(?:给我)?(?:到(?![期账])|送|收到|发(?!票)|影|动|揽), [没不]有?(?:更新|动了|动静), 卡在, 停在, 丢了, 丢件, 没变过, 送到别, 就[扔放丢], 乱[扔放]`),
  outright:
    anyOf(`(?:it|they) (?:still )?(?:never|hasnt|havent|has not|have not) (?:arrived|turned up|showed up), still (?:hasnt|has not|not|havent) (?:arrived|here|shipped|been (?:delivered|shipped)),
    (?:never|havent|have not|didnt|did not) (?:yet )?(?:got|gotten|get) (?:my|the) ${PARCEL}, (?:never|havent|have not) received my item,
    (?:says|said|marked|marked as|shows|shows as) delivered,? … (?:but|nothing|not|never), you lost my, (?:delivered|sent|went) to the wrong (?:address|house),
    (?:was|were) (?:supposed|meant|due) to (?:arrive|come|be delivered|be here), should have (?:arrived|been delivered|been here),
    (?:怎么|为什么|为啥|咋|${ZH_SPAN}了).{0,6}${ZH_NOT_YET}(?:到货|收到|送到|到(?![期账])), 没有?收到(?:货|快递|包裹|东西), 东西.{0,6}[还都]没(?:送|到|发), 显示已?签收.{0,10}没, 送错地`),
};

const SERVICE: Grievance = {
  topic: "service",
  dealing:
    anyOf(`(?:your|ur|the) (?:\\w+ )?(?:service|support team|staff|agent|rep|courier|driver), your (?:support|team|company|shop|store|helpline|hotline), customer (?:service|support|care), you (?:people|guys|lot),
    (?:emailed|called|asked|wrote to|contacted|messaged) (?:you|support|twice|\\w+ times), ${COUNT} (?:emails|messages|calls), my (?:email|message|call), on hold, experience with (?:you|u|your|ur),
    客服, 售后, 打了…电话, 你们…(?:服务|态度|店), 服务态度, 快递员, 店家, 商家, 卖家`),
  trouble:
    anyOf(`terrible, awful, horrible, appalling, dreadful, disgrace(?:ful)?, shocking, useless, pathetic, rude, unhelpful, incompetent, worst, a joke, (?:is|was|been) ${VERY}(?:bad|poor), (?:bad|poor) (?:customer )?service, suck,
    (?:no|not a single|without a|never got a) (?:reply|response|answer), (?:nobody|no one|never|${NOT}) (?:has |ever |is )?(?:repl(?:y|ied|ies)|respond(?:ed)?|answer(?:ed|ing)?|g[eo]ts? back), ignor(?:ed|ing), hung up, on hold for,
    unhappy, dissatisfied, disappointed, disgusted, furious, (?:not|aint) (?:at all )?(?:happy|satisfied),
    (?:[太很好真极]|非常|特别|[这那]么|超级?|态度|服务)(?:差(?![不别异])|烂), 恶劣, 态度不好, 糟糕, 敷衍, 垃圾(?![袋桶]), 不理, 不回, 没人[理回接管], 不处理, 不解决, 联系不上, 打不通, 踢皮球, 推[卸诿脱], 阴阳怪气, 骂[人我], 不耐烦, 失望, 不满意`),
  outright:
    anyOf(`(?:this|that) is ${VERY}(?:unacceptable|outrageous|ridiculous|a scam|fraud|a disgrace), (?:you|youve) (?:lied to|scammed|cheated|ripped) me, (?:you are|youre) (?:a )?(?:scam|scammer|thieves|liar), (?:was|been|got) scammed,
    worst (?:shop|store|company), (?:worst|terrible|awful|appalling|shocking|horrible) service,
    never (?:buying|ordering|shopping) (?:here|from you|with you), how i was treated, you keep (?:sending|calling|charging|ignoring),
    再也不(?:来|买|在你), 给个说法, 这也敢卖, 催了…[次遍回], 没经过?我的?同意, rude to me, (?:unhappy|disappointed|(?:not|aint) happy) with (?:my ${PARCEL}|you), (?:keep|still) (?:getting|receiving|sending) … (?:spam|email)s? … unsubscribed,
    什么(?:破|垃圾)?(?:态度|破店), 垃圾店, 黑店, 没人(?:理|管)我, 你们…(?:骗人|骗子|欺骗|欺诈|虚假宣传|坑人), 对你们…(?:失望|不满), [给打]你?们?个?差评`),
};

/** The tone of protest, which makes a trouble of any dealing, whatever it was that went wrong. */
export const PROTEST =
  anyOf(`why (?:was|were|did|didnt|has|hasnt|have|havent|am|is my|on earth), (?:was|were|you) (?:promised|supposed to), even though, yet again, dont even, didnt even,
  nobody, no one, how much longer, since last, no \\w+(?:,| and) no \\w+, but (?:your|the) (?:site|website|app|page|email) (?:says|said|shows), not (?:good enough|acceptable|ok|okay|fair),
  ridiculous, unacceptable, annoyed, annoying, frustrated, frustrating, angry, upset, fed up, disappointed, disappointing, disgusting, wtf, seriously, what is going on, whats going on, sort (?:this|it) out,
  居然, 竟然, 凭什么, 明明, 却, 到现在[都还也], 怎么[还又], 为什么(?:还|又|不|没|给我), 怎么回事, 什么情况, 搞什么, 什么意思啊, 太过分, 离谱, 无语, 气死, 坑, 太差, 差劲, 糊弄, 忽悠`);

/** With these, a protest is about something else. */
export const CONTENT = anyOf(
  `love, loved, lovely, great, perfect, excellent, amazing, no rush, 很好, 不错, (?<!不太?)满意, 点赞, 好评`,
);

/** The first that fits counts: a parcel that came late and broken is about the product. */
export const GRIEVANCES = [PAYMENT, REFUND, PRODUCT, DELIVERY, SERVICE];
