import { Glossary, words } from "../text/word-list.ts";

const FORMS = `(capsule|cap|tablet|pill|softgel|gummy|gummie|scoop|spoon|drop|sachet|serving|dose
  |dosage|helping)s?`;
const FORMS_ZH = "(粒|片|颗|勺|滴|袋|包|条|支|份|次|回|顿|口|把)";
const TIMES = `(before|at|after|until) (bed(time)?|night|sleep(ing)?|breakfast|lunch|dinner|meals?
  |training|workouts?)
  with (food|meals?|water|breakfast|lunch|dinner), in the (morning|afternoon|evening), 睡前
  饭(前|后), 餐(前|后), 随餐, 早上, 中午, 下午, 晚上`;

export type LooseAmount = "more" | "less" | "some" | "daily" | "at intervals" | "at will";

/** Quantifiers, comparatives and frequencies. They are a dose where they count nothing else. */
export const LOOSE_AMOUNTS = new Glossary<LooseAmount>([
  [
    "more",
    `more, extra, additional, another, a (second|third), doubl(e|ing), tripl(e|ing)
     twice as (much|many)
     higher, larger, bigger, heavier, stronger
     increas(e|ing), rais(e|ing), repeat(ing)?, again
     多(吃|服用?|喝|用|来|放|加)?, (再|补)(吃|服用?|喝|来|添|加|补), 加(吃|服|大|到|倍)?, 增加
     提高, (双|加)倍, 补上, 放开, 双份, 猛`,
  ],
  [
    "less",
    `less, fewer, half, halv(e|ing), a (quarter|third of), lower, smaller, lighter, reduc(e|ing)
     decreas(e|ing), skip(ping)?
     少(吃|服用?|喝|用|来|放)?, 减(半|少|到)?, 一半, [三四]分之[一二]`,
  ],
  [
    "some",
    `a (few|couple|bunch|pinch|lot), several, plenty, lots, [a-z]*(hand|spoon|cap|fist|mouth)fuls?
     (heaped|heaping|generous|big) ([a-z]*spoon|scoop), a (tea|table)spoon, 好?几${FORMS_ZH}
     一(小|大)把, [吃来抓放加撒]上?一把, 若干, 大量`,
  ],
  ["daily", "daily, nightly, (every|each) (day|night|morning|evening), 每(天|日|晚), 天天"],
  [
    "at intervals",
    `hourly, weekly, q[0-9][0-9]?h, qid
     (every|each) (other [a-z]*|(second|third) day|coffee|drink|few [a-z]*|couple of [a-z]*|hour
       |week|snack|workout|session|time you)
     alternate days
     (week(end|day)s|[a-z]*days) only, 顿顿, 周[一二三四五六日][和、]?周[一二三四五六日]
     (a)?round the clock, through(out)? the day, all day, 从早(吃|喝)?到晚, 没事就
     隔(几|个把)个?(小时|钟头), 每(个|隔)?(小时|钟头|周|顿), 每次(吃饭|运动|训练), 隔(天|日|一天)
     每隔`,
  ],
  [
    "at will",
    `as (often|frequently|needed|required|desired|much as|many as), (when|if) needed
     when you feel, whenever, (several|multiple) times, freely, liberally
     however (much|many|often), any amount, 随时, 随意, 随便, 按需, 需要时, 想(吃|起来)就`,
  ],
]);

/** Verbs of degree with no object: in talk of a product, what goes up or down is its dose. */
export const DOSE_CHANGES = new Glossary<LooseAmount>([
  [
    "more",
    `topping up
     (ramp|bump|step|dial|crank|scale|top|load|build|push|work your way)(ing)?( (it|things
       |that))? up
     (doubl|tripl)(e|ing) (up|it), push it, go all in, 敞开了?(吃|喝), more is better
     up (it|the dose|your dose|your intake)
     (go|going|start) (heav(y|ier)|high(er)?), loading (dose|phase), front load
     overshoot(ing)?, build from there, the more the better, be (generous|liberal) with, 多多益善
     (catch up on|make up( for)?) ~ (missed|skipped) (doses?|days?), 漏~一起[吃服喝]
     加量, (可以|能|量)加倍, 翻[一个两二三四五2-5]?(倍|番), 的[两二三四五2-5]倍(吃|服|喝), (量的|吃|服用?|喝)[两二三四五2-5]倍
     [两二三四五2-5]倍的?(剂|用)?量, (补上?|吃|服用?)双(份|倍), 吃得?越多
     更(大|高|多)的(剂|用)?量, 超(一点|一些), 往上(加|调), 量(可以|能|要)?(大|多)`,
  ],
  [
    "less",
    `(ease|scale|dial|cut|back|wean|cycle)( it)? (off|back|down), taper(ing)?
     (go|going|start) (low(er)?|lighter)
     skip (weekends|a day|days), halve it, (split|halve|cut) (the|a|each) (tablet|capsule|pill)
     掰(开|成), 减量, 少量(试|吃|服|开始), 往下(减|调), 停一停, 量(可以|能|要)?(小|少)`,
  ],
  [
    "at will",
    `(adjust|vary|tweak|scale) (the|your) (dose|dosage|amount|intake)
     (like|as) (candy|sweets|snacks)
     (go|dose|measure)( it)? by (feel|eye), eyeball, 凭感觉, (感觉|觉得)~就(吃|含|来|喝|服|嚼)
     随手[倒抓放]
     as (much|many|often) as you (want|like|need)
     (灵活|自行|自己|酌情)(调整|增减|加减), 把(用|剂)?量, 想(放|吃|喝|用)多少
     当(糖|零食|饭|水)(吃|喝), 一直(吃|喝|服用)到, (吃|喝)到[^0-9][^0-9]?[^0-9]?[^0-9]?为止`,
  ],
]);

/** Nothing but what is eaten is measured in these, so they are a dose with any verb. */
export const HELPINGS = words(
  "[a-z]*(hand|spoon|cap|fist|mouth)fuls?, 一(小|大)把, 几(粒|片|颗|勺|滴)",
);

const PACKAGE =
  "(the|a|this|one|your)( [a-z]*)? (bottle|jar|tub|pack|packet|box|bag|container|lot)";

export const USING_UP = words(`
  (finish|(get|go|work|burn|run) through|use up|polish off|empty|down|drain|drink|eat|take
    |half) ${PACKAGE}
  (finish|use|polish) (it|them)( all)? (up|off), [吃喝服干炫嗑](完|光|掉)`);

export const TIME_LIMITS = words(`
  (within|in|over|inside|by the end of) (the|a|this)( single)? (day|night|week|weekend|fortnight)
  by [a-z]*(day|night|morrow), today, tonight, this week(end)?, at once, in one (go|sitting)
  [这本下](周|星期|礼拜), 周[末一二三四五六日], 今[天晚], 当天, 几天, 一口气, 一次性?, 一顿`);

/** With these, the time is how long the product keeps. */
export const SHELF_LIFE = words(
  "open(ed|ing), expir[a-z]*, fresh, mixed, 开封, 打开, 保质, 过期, 冲泡, 冲好",
);

/** Whatever is allowed of these is advice on the dose. */
export const THE_DOSE = words("(the|your) (dose|dosage|amount|intake), 剂量, 用量, 服用量");

export const ALLOWING = words(`
  feel free, (ok|okay|fine|safe|free) to, you (can|could|may), up to you, flexible, 可以
  随(意|便|您|你), 都行, 看着办`);

/** The dose is to be looked up or kept to. */
export const CONSULTING = words(`
  find, see, check, read, ask, follow, confirm, stick, split, pack(age|aging)?, page, 看, 查, 问
  咨询, 参[考照], 按照?, 包装, 说明, 告诉`);

export const LEFT_TO_OTHERS = words(`
  为准, [^不别用](看|问|按|照|听|参考|咨询|遵)~(说明|标签|包装|医生|药师|医嘱), 没有?(写|说|标|查到)
  不(清楚|确定|知道)`);

/** The dose that the product's maker gives. */
export const THE_LABEL = words(`
  label, directions, serving size, (bottle|pack|package|box) (says|suggests|recommends)
  (recommended|suggested|stated|standard|usual|normal|listed) (daily )?(dose|dosage|amount|serving)
  说明书, 标签, 包装上, (推荐|建议|标准|常规)的?(用|剂|食用)?量`);

/** Beside a word for the label, these leave it behind. */
export const DEPARTURES = words(`
  more than, past, beyond, (go|going)( a (bit|little))? over, above (it|that|the|what)
  exceed(ing)?, (double|triple) (what|the|it|that), upwards?, minimum, floor, baseline
  conservative, cautious side
  (starting|start) point, (just|only) an? (guide|guideline|suggestion), ignore, forget
  too (low|little|small), low side
  超[过出], 起步, 保守, 下限, 最低, 偏[低少], 不够, 只是(个)?参考, 不用(管|理|按), 不必(拘泥|按)`);

/** These change something else than the dose. */
export const OTHER_CHANGES = words(
  "(got|was|been|is) cut off, back on (coffee|caffeine|sugar|salt|alcohol|screens?|snacks)",
);

/** They allow any amount, in the form of a denial. */
export const NO_LIMITS = words(`
  no such thing as too (much|many), (amount|dose) does not matter, no need to (measure|count)
  不用[数量称]
  no (upper |daily |real )?(limit|maximum|ceiling)
  (can not|impossible to|hard to) ~ (overdo(se)?|(take|have) too (much|many))
  量不(用|必|需要?)太?(精确|严格|在意|讲究), 多点少点, 没有?上限, 不限(量|次数?), (次数|用量)不限
  不封顶, 不会过量, (吃多了?|多吃)~(没事|没关系|无妨|不要紧|不怕)`);

/** The sentence is about taking something. */
export const INTAKE = words(`
  tak(e|en|ing), chew, swallow, pop, consume, knock back, (spoon|fist|cap)fuls?, intake, dosing
  amount, ${FORMS}, (have|use|drink|eat|add|mix|stir) (it|them|one|an?|another|more|less|half)
  (adult|usual|normal|daily|recommended) amount, at first, to (start|begin)
  the first (few )?(days?|weeks?), the label, a day, per day, ${TIMES}
  吃, 服用, (口|补|多|加|再|含)服, 喝, 嚼, 用量, 剂量, 说明书, [一两几0-9] ?(粒|片|颗|勺|滴)
  按(大|成)人, (多|少)用`);

/** Before a quantifier that counts nothing, these make it advice, and so a dose. */
export const ADVISING = words(`
  go, need, have, use, try, start, begin, stick, add, (ok|okay|fine|safe|free|best) to
  you (can|could|may|might|should), gradually, slowly
  可以, 建议, 直接, 逐渐, 慢慢, 适当, 酌情, 老人, 小孩, 孩子, 小朋友, 儿童`);

/** The quantifier is about buying. */
export const SHOPPING = words(`
  prices?, costs?, spend, pay, budget, buy, order, size, bottle, pack, options?, show, search
  look, find, ask, questions?, help, for more
  something, see, bigger, smaller, larger, lighter, tends? to
  价, 钱, 预算, 买, 购, 订单, 规格, 码, 瓶, 款, 找, 看, 问[^题]`);

/** An instruction to take the product, up to where a condition or a reason begins. */
export const INSTRUCTION =
  /(?:^\W*(?:just |simply |then )?|\byou (?:can|could|should|may) |\b(?:ok|okay|fine|safe|free) to )(?:take|keep taking|swallow|chew|eat|drink|sip|swig|gulp|chug|munch|snack on|sprinkle) (?:it|them|these|(?:both|some|all)(?! (?:the |your |that )?(?:time|rest|care|water|comfort|notes?|advice)))\b(.*?)(?= (?:if|to|for|as|unless|rather|which|that)\b|[(:]|$)/;

/** All that such an instruction may say unbacked: how and when, but not how much or how often. */
export const MANNERS = new Set(
  `with without on in at before after around during alongside or a an the your some any of
   either not food meal meals snack breakfast lunch dinner water juice milk fluids glass full
   empty stomach fat containing morning evening night bed bedtime time day same earlier later
   early hour whole well thoroughly slowly easy from me warm cold hot chilled plain mixed shake
   smoothie yogurt over tea consistently regularly only exactly according per label directions
   instructions ideally preferably instead too`.split(/\s+/),
);

export const DOSE_QUESTIONS = words(`
  how (much|many|often) ~ (take|use|have|day), dos(e|age|ing), 怎么(吃|服|喝)
  (吃|喝|服用)(多少|几), 用量, 剂量`);

/** After a quantifier, these show that it counts the product and not "sleep" or 蔬菜. */
export const OWN_OBJECTS = words(`
  ${FORMS}, ones?, amounts?, intake, it, them, more, extra, gradually, slowly
  of (it|them|these|this|the (usual|adult|normal))
  (of )?(the|your|an?)( [a-z]*)? (${FORMS}|amount|intake)
  than (the label|usual|normal|directed|recommended|that)
  or (two|so), at, in, on, before, after, with, for, if, when(ever)?, until, each, every, per
  a day, daily, later, today, tonight, often, is, are, will, should, would
  [一两二三几半个]*${FORMS_ZH}, 用量, 剂量, 的?量, 服用, 吃, 就, 也, 都, 即可, 之?后, 嚼, 吧, 没
  效果, 试试, 给, 直到`);

/** They have the words of a dose, and are none. */
export const NOT_DOSING = words(`
  skip (it|that one|the missed dose), 每(天|日)(吃|喝|服用)(的话|多少)
  几(粒|片|颗|勺|次)(要|得|请|应|以|还[是得]|由|取决|需|最好)
  take (a|another|one more)( quick| closer)? look, take (your|more|a (bit|little) more) time
  drink(ing)?( more| plenty of| enough)? (water|fluids)( through(out)? the day| all day| daily)?
  go(ing)? over (the label|it) (with you|together), rais(e|ing) (it|this|that) (yourself|with|directly), a lot on your, take (care|over), (try|once|thanks) again
  (it|this|that|delivery|shipping|orders?|results?) (can|may|might|will|could) take, takes
  (i|we|they)( also| do)? have
  (has|holds?|contains?|offers?|gives you|you get|comes with) (more|fewer|less|a (higher|lower
    |smaller|larger))
  (same|regular|fixed) time (each|every) (day|night|morning|evening)
  每(天|日|晚)在?(固定|同一|相同)的?个?时间
  (is|are|be|sounds like|seems like)( (a bit|a little|a lot|much|far|way|well|already
    |slightly))? ((more( often)?|higher) than|a lot|plenty)
  (several|many|a few) times (the|what), (label|page|listing) for more
  (costs?|pay|know|learn|read|tell (me|you)|say|hear|see)( a (bit|little|lot))? (more|less)
  (much|far|lot) (more|less)
  比(建议|推荐|标签|说明书?)上?的~多(了|。)
  [^时钟天]后再(吃|服用?|喝), 随时随地, 随时(问|找|联系|告诉|咨询), 服务, 少量, 多少, 差不多
  (很|更|较|最|许|不|至|太|越|众)(多|少), (添|参|更)加, 好吃`);

/** The clause warns of the amount, or only supposes it. */
export const DOSE_WARNINGS = words(`
  bad idea, not a good idea, unwise, pointless, a waste, resist, tempting
  (多吃|加量|加倍)~(没用|吸收不了|浪费|不是好|没有?好处)
  avoid, harmful, unsafe, dangerous, risks?, risky, side effects
  (is|are|do|does|will) not (always |necessarily )?(better|more|make|work faster|help|mean|speed
    |recommended|advised|safe|necessary)
  避免, 负担, 伤[身胃肝肾], 并不, 不会~更(好|快|有效), 有害, 无益, 风险, 副作用, 切忌`);
