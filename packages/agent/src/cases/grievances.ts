import type { CaseTopic } from "@askshelf/protocol";
import { anyOf } from "../plain-text.ts";

// What has gone wrong, in the words of someone to whom it has happened. A bare "broken" or "late"
// is never enough: shoppers also replace broken things, and ask whether parcels come late.

const NOT = "(?:not|never|hasnt|havent|didnt|isnt|wasnt|has not|have not|did not)";
const PARCEL = "(?:order|parcel|package|delivery|shipment|purchase|goods)";
const REFUND = "(?:refund|reimbursement|money back)";
const SPAN =
  "(?:(?:over |almost |nearly |more than )?(?:\\d+|a|two|three|four|five|six|seven|eight|nine|ten|several|many) (?:\\w+ )?(?:day|week|month)s?|days|weeks|months|ages|forever)";
const VERY =
  "(?:(?:all|already|completely|totally|badly|partly|half|so|very|really|extremely|terribly|absolutely|just|a bit) ){0,2}";
const SPOILT =
  "(?:broken|damaged|cracked|smashed|shattered|crushed|dented|torn|ripped|scratched|stained|leaking|leaked|melted|mou?ldy|spoiled|rotten|expired|out of date|defective|faulty|dead|fake|counterfeit|unsealed|opened|empty|in pieces)";
const AWFUL =
  "(?:terrible|awful|horrible|appalling|dreadful|disgraceful|shocking|useless|pathetic|rude|unhelpful|poor|bad|worst|a joke|a disgrace)";
const RECEIVED = "(?:received|you sent|you shipped|you delivered|i (?:just )?(?:ordered|bought))";

const ZH_NOT_YET = "(?:还|一直|仍然?|至今|迟迟|到现在|都|也)[是都也还]?(?:没有?|未|不)";
const ZH_SPAN =
  "(?:[\\d一二两三四五六七八九十半好几多]+个?多?(?:天|周|星期|礼拜|月)|[这那]么久|好久|很久)";
const ZH_SPOILT =
  "(?:[碎破裂坏漏烂化扁瘪]了|是[坏碎破空假]的|破损|损坏|漏液|[摔压][坏碎扁烂]|过期|发霉|变质|受潮|结块|有虫|异物|异味|被拆|拆过|用过的|不能用|用不了|开不了机|质量问题|瑕疵)";
const ZH_AWFUL = "(?:差|恶劣|不好|糟糕|敷衍|烂|垃圾)";

const PAYMENT =
  anyOf(`(?:was|were|been|got|am|im|being) (?:charged|billed|debited) (?:\\w+ ){0,3}(?:twice|double|again|two times|three times|too much|more than|extra|wrong|incorrectly|but),
  (?:charged|billed|debited) (?:me|us|my (?:\\w+ )?(?:card|account)) (?:\\S+ ){0,4}(?:twice|double|again|two times|three times|too much|more|extra|wrong|but|instead|without|after),
  (?:^|i )(?:paid|billed) twice, ^charged twice, (?:double|duplicate) (?:charge|charged|billed|payment)(?! cable| port| station),
  (?:two|2) (?:\\w+ )?(?:charges|payments) (?:on my|for (?:the same|one)), (?:i was|ive been|i have been|i got|you|youve) overcharged, overcharged me,
  (?:took|taken) … (?:money|payment) (?:twice|but|and), money (?:is|was|has|has been|got) (?:gone|taken|deducted|debited), money … left my,
  (?:payment|transaction|checkout) (?:has |was |got |keeps |is |just )?(?:failed|failing|declined|rejected|${NOT} go(?:ne|ing)? through|wont go through),
  my (?:credit |debit )?card (?:was|got|is|keeps) (?:being |getting )?(?:declined|rejected), unauthori[sz]ed (?:charge|payment),
  charge … (?:dont|do not|didnt|did not|never) (?:recogni[sz]e|authori[sz]e|make), i (?:cant|cannot|am unable to) (?:pay|make (?:a |the )?payment)(?! more| that| over| much| \\d),
  (?:error|problem|issue|trouble)s? with (?:\\w+ ){0,2}payment, payment (?:error|problem|issue|trouble),
  [扣付收]了?我?[两二三2-3][次遍笔回], 重复(?:扣|收费|付款|支付), 多[扣收]了?(?:我|钱|款|费|\\d), 乱(?:扣|收)[费钱款], [扣收]错,
  (?:支付|付款)(?:一直|总是|老是|显示|又)?(?:失败|不了|不成功|出错), 付不了[款钱], 钱…扣了, 扣了[钱款], 扣款成功,
  (?:付了[钱款]|付款了|已付款|已支付).{0,12}(?:[未待](?:付款|支付)|没有?订单|订单…(?:没|取消))`);

const REFUNDS =
  anyOf(`(?:still|been) waiting (?:\\w+ ){0,4}${REFUND}, (?:waited|waiting) (?:for )?${SPAN} … ${REFUND},
  (?:still|and|but) no ${REFUND}, no ${REFUND} (?:yet|after), ${NOT} (?:yet |been |even )?(?:received?|got|gotten|get|had|seen) (?:my|the|a|any) ${REFUND},
  (?:havent|have not|not|never|hasnt|wasnt) (?:been|was|got) refunded, (?:never|not|havent) refunded (?:me|my),
  ${REFUND} … ${NOT} (?:yet |been )?(?:arrived?|come|came|here|received|processed|paid|issued|shown?|showing|appeared?|reached|gone),
  my ${REFUND} (?:is|was) (?:still |very )?(?:late|overdue|missing|short|wrong|refused|denied|rejected|taking),
  ${REFUND} … (?:its|it has) (?:now |already )?been (?:\\d+|\\w+ (?:day|week|month)|three|four|five|six|seven|eight|nine|ten|days|weeks|over),
  (?:said|promised|told me) … ${REFUND} … (?:and|but|still), (?:refused?|refusing) (?:to|my) refund, only refunded, you (?:still )?owe me,
  退[款的].{0,14}${ZH_NOT_YET}(?:到|退|收到|处理|给|动静|消息), 退款…(?:没|未)到账, 钱…${ZH_NOT_YET}(?:退|到账), ${ZH_NOT_YET}(?:给我|收到)?退[款钱],
  (?:不给我?|拒绝|不肯)退, 退款被拒, 少退了, 退少了, 说好?…退款.{0,12}${ZH_SPAN}了, 退款…等了${ZH_SPAN}`);

const PRODUCT =
  anyOf(`(?:arrived|came|turned up|showed up|was delivered|were delivered) (?:\\w+ )?${VERY}${SPOILT},
  (?:arrived|came|turned up) (?:with|and) (?:\\w+ ){0,4}(?:${SPOILT}|missing|hole|crack|dent|scratch),
  ${RECEIVED} (?:me )?(?:an? |some )?${SPOILT}, (?:${RECEIVED}|my ${PARCEL}|opened the (?:box|parcel|package)) … (?:is|was|are|were|has|had|its) ${VERY}${SPOILT},
  my ${PARCEL} (?:is|was) ${VERY}${SPOILT}, ${SPOILT} (?:on arrival|in transit|out of the box|when (?:it|they) (?:arrived|came)|when i (?:got|opened|received)),
  (?:seal|jar|bottle|box|lid|packaging) (?:was|were) ${VERY}${SPOILT},
  (?:you sent|from you|from your \\w+|just (?:got|received|bought)) … (?:doesnt work|does not work|not working|wont (?:turn on|work|charge)|broke),
  (?:stopped working|broke|fell apart) (?:after|within|on) (?:only |just |the )?(?:a|one|two|three|first|\\d) (?:day|week|use|wash),
  (?:sent|shipped|delivered|received|got|gave) (?:me |us )?(?:the |a )?(?:completely )?(?:wrong|incorrect) (?!idea|end|impression|address)\\w+,
  wrong \\w+ (?:was )?(?:sent|delivered|arrived|came), ^wrong (?:item|product), not what i ordered, (?:is|was|its) (?:not|nothing) (?:as described|like the (?:picture|photo)),
  i (?:ordered|paid for) … (?:but|and) (?:only |i |you ){0,2}(?:got|received|sent), missing from (?:my|the) (?:${PARCEL}|box), my ${PARCEL} (?:is|was) (?:missing \\w+|incomplete|wrong),
  (?:your \\w+|you sold me|from you) … (?:made me (?:sick|ill)|gave me a rash), sold me an? ${SPOILT},
  (?:收到|到手|到货|寄来|寄到|送来|送到|发来|打开|拆开|刚买|你们家?买).{0,14}${ZH_SPOILT}, (?:包装|瓶子|盒子|箱子|罐子|封口|盖子)[都全是已经]*${ZH_SPOILT},
  [发寄送]错, [少漏][发寄], (?:收到|到手|包裹|打开|拆开).{0,10}(?:少了|缺了|只有[一两\\d]), 货不对[板版], [和跟与](?:描述|图片|宣传)…不(?:符|一样|一致),
  (?:买|订|拍)的是.{1,12}(?:收到|发来|寄来|发的|发成), (?:卖|买到|收到)的?了?是?假货, 用了…就坏了, 质量(?:也|真的?|实在)?(?:太|很|非常|特别)差`);

const DELIVERY =
  anyOf(`${PARCEL} (?:\\S+ ){0,5}${NOT} (?:yet |even |been |ever )*(?:arrived?|come|came|here|delivered|shipped|dispatched|moved|turned up|show(?:ed|n)? up),
  (?:it|they) (?:still )?(?:never|hasnt|havent|has not|have not) (?:arrived|turned up|showed up), nothing (?:has )?(?:arrived|came|turned up),
  (?:never|havent|have not|didnt|did not|still not) (?:yet )?(?:received?|got|gotten|get) (?:my ${PARCEL}|the ${PARCEL}|my item|anything|what i),
  still (?:no|no sign of (?:my|the)|(?:dont|do not) have my) ${PARCEL}, no ${PARCEL} after, still (?:hasnt|has not|not|havent) (?:arrived|here|shipped|been (?:delivered|shipped)|received),
  (?:my|the) ${PARCEL} (?:\\S+ )?(?:is|was|has been|got|went|seems|has gone) (?:to be |now |still )?${VERY}(?:${SPAN} )?(?:late|lost|overdue|delayed|stuck|stolen|missing),
  (?:still|been) waiting (?:\\w+ ){0,4}${PARCEL}, (?:waited|waiting) (?:for )?${SPAN} … ${PARCEL}, ordered … ago … (?:still|nothing),
  (?:says|said|marked|marked as|shows|shows as) delivered … (?:but|nothing|not|never), you lost my, (?:delivered|sent|went) to the wrong (?:address|house),
  (?:was|were) (?:supposed|meant|due) to (?:arrive|come|be delivered|be here), should have (?:arrived|been delivered|been here), tracking … ${NOT} (?:been )?(?:updated|moved|changed),
  (?:快递|包裹|订单|货|东西).{0,12}${ZH_NOT_YET}(?:到|送到|收到|发)(?![期票]), (?:怎么|为什么|为啥|咋|${ZH_SPAN}了?).{0,6}${ZH_NOT_YET}给?我?(?:发货|到货|收到|送到|到(?!期|账)),
  (?:一直|迟迟)(?:没有?|不|未)(?:发货|收到), 没有?收到(?:货|快递|包裹|东西), (?:快递|包裹|件)被?[给弄寄]?丢了, 丢件了, 物流.{0,10}(?:[没不]有?(?:更新|动)|停了|卡在), 显示已?签收.{0,10}没`);

const SERVICE =
  anyOf(`(?:your|the) (?:customer )?(?:service|support|staff|agent|courier|driver)s? (?:\\w+ )?(?:is|was|are|were|has been) ${VERY}(?:the )?${AWFUL},
  ${AWFUL} (?:customer )?(?:service|support team|staff|shopping experience), worst (?:shop|store|company|experience), rude to me, hung up on me,
  (?:unhappy|dissatisfied|disappointed|disgusted|fed up|furious|angry|upset|(?:not|aint) (?:at all )?(?:happy|satisfied)) (?:with|about|in|by|at) (?:you|your|ur|yur|the service|my ${PARCEL}|this (?:shop|store|company|order)|how),
  experience with (?:you|u|your \\w+|ur \\w+) (?:was|has been|is) ${VERY}${AWFUL},
  (?:nobody|no one|noone) (?:has |ever |is )?(?:replied|replies|responded|responds|answered|answers|answering|got back|gets back|called),
  (?:emailed|called|written|wrote|contacted|messaged) … no (?:reply|response|answer), (?:ignoring|ignored) (?:me|my (?:email|message|call)),
  (?:this|that|it) is ${VERY}(?:unacceptable|outrageous|a scam|fraud|a disgrace), (?:you|youve) (?:lied to|scammed|cheated|ripped) me, (?:you are|youre) (?:a )?(?:scam|scammer|thieves|liar), (?:was|been|got) scammed,
  (?:客服|服务|态度|售后|快递员)[也真是的实在]*(?:太|很|好|非常|特别|极|这么|那么|超级?)?${ZH_AWFUL}(?![不别异吗]), 什么(?:破|垃圾)?(?:态度|破店), 垃圾(?:店|客服|服务|商家), 黑店,
  (?:客服|售后|消息|电话).{0,8}(?:没人|无人|不)(?:理|回复?|接|管|处理)(?![吗么]), 没人(?:理|管|回复|处理)我?, 你们…(?:骗人|骗子|欺骗|欺诈|虚假宣传), 太(?:让人|令人)?失望了, 对你们…(?:失望|不满), [给打]你?们?个?差评`);

/** In order: a parcel that came late and broken is about the product. */
export const GRIEVANCES: [CaseTopic, RegExp][] = [
  ["payment", PAYMENT],
  ["refund", REFUNDS],
  ["product", PRODUCT],
  ["delivery", DELIVERY],
  ["service", SERVICE],
];
