import { Glossary, type WordList, words } from "../text/word-list.ts";

export const PER_DAY = words(`
  daily, nightly, (a|per|each|every) (day|night|morning|evening), / ?day, 每(天|日|晚), 一(天|日)
  /(天|日)`);

export const PER_WEEK = words("weekly, (a|per|each|every) week, 每周, 一周, 每星期");

export const PER_INTAKE = words(
  "at a time, at once, each time, per (dose|serving), 每次, 单次, 每顿, 每回, 一次, 每份, 各",
);

export const TAKING = words(`
  take, takes, taking, taken, pop, (go|work|build) up to
  not (go (above|over|beyond|past)|exceed), safely, chew, swallow, mix, consume, dose, dosage
  directions, serving
  serving ?size, suggested use, (before|at) bed(time)?, with (food|meals?|water|breakfast|dinner)
  服用, [口内含吞送冲嚼可请日天次再多加连]服, 服[下食0-9一二两三四五六七八九十半]
  食用, 吃, 喝, 嚼, (就|再|可以)(含|来), 用量, 用法, 剂量, 早中?晚, 早上, 中午, 晚上, 摄取, 冲泡
  睡前, 饭后, 餐后, 饭前, 随餐, 份量
  in the (morning|evening), at night, (is|are) (enough|plenty|better|ideal), will do, not hurt, 就够`);

export const TIMES_OF_DAY = words(`
  morning, noon, midday, afternoon, evening, night, bed(time)?, breakfast, lunch, dinner
  早(上|晨|餐|饭), 上午, 中午, 午(餐|饭), 下午, 晚(上|餐|饭), 睡前`);

export const PACKAGING = words(`
  bottles?, packs?, box, jar, tub, container, bag, count, supply, comes (with|in), you get
  每(瓶|盒|罐|袋), 一(瓶|盒|罐|袋), 装, 规格, 净含量, 净重, 共`);

export const LASTING = words(`
  lasts?, lasting, supply, enough, covers?, worth, 可以?(吃|用|喝|服用|食用), 能(吃|用|喝), 够
  的量, 用量`);

export const TOTALS = words(`
  (sub)?total(s|ing|ling)?, together, altogether, combined, in all, both, comes? to, adds? up
  sum, =
  一共, 总共, 合计, 小计, 总计, 共计?, 总价, 加起来, 一起, 总`);

/** What a small number may count without being a fact about a product. */
export const RESULT_NOUNS = words(`
  options?, products?, items?, results?, match(es)?, choices?, picks?, things?, ways?
  suggestions?, alternatives?, supplements?, 款, 个, 种, 点, 项`);

export const COUNT_LABELS = words(
  "quantity, count, capsules, tablets, softgels, pieces, 数量, 粒数",
);

export const SERVINGS_LABELS = words("servings( ?per ?(container|bottle|pack))?, 份数, 食用次数");

/** Times a day, said without a number. */
export const FREQUENCIES: [number, WordList][] = [
  [1, words("once (a|per|each|every) (day|night|week), once daily")],
  [
    2,
    words(
      "twice, b.i.d, (morning|breakfast) and ~ (evening|night|bed|bedtime|dinner), 早晚, 早上[^或]~晚上, 早上晚上",
    ),
  ],
  [
    3,
    words(
      "thrice, (with|after|before) (each|every) meal, per meal, tid, t.i.d, noon and night, 早中晚, 三(餐|顿), 每餐",
    ),
  ],
];

/** The day's amount is shared out, not repeated. */
export const DIVIDED = words("divided?, split, spread, 分(成|为)? ?[两二三四2-4次]");

/** A bare number after one of these is a dose. */
export const DOSE_LEADS = words(`
  (take|taking|chew|swallow|pop|(work|build|go) up to|dose is|dosage is|dose:|dosage:)( (just|only
    |up to))?
  吃, 嚼, 服用`);

/** After a bare number, these show that it counts nothing else. */
export const DOSE_TAILS = words(`
  with, before, after, at, in the, each, every, is, are, will, should, 个?(就|即可)
  个([。]|刚|正|足|够)`);

export const INGESTING = words("tak(e|es|ing), use, using, drink(ing)?, dose, 吃, 服, 喝, 用");

/** Amounts of these are the shopper's diet, and no dose. */
export const FOODS =
  /\b(?:of (?:water|coffee|tea|milk)|eat|eating)\b|[升杯次](?:水|咖啡|茶|牛?奶|酒|饭|肉|鱼(?!油))/;

/** Time spent on these is no fact about a product. */
export const LIVING = words(`
  of (sleep|exercise|sunlight|daylight), sleep(ing)? for, walk(s|ing)?, exercis(e|ing), outside
  outdoors, screens?, 睡眠, 睡够, 运动, 散步, 晒, 手机`);

/** They warn that an amount is too much. */
export const EXCESSES = words(`
  too (much|many|high|often|frequent|strong|large|big), (high|large|heavy|mega) ?dose, 频繁
  (太|有点)(猛|勤), (is|sounds|seems)( like)? (quite |rather |a bit )?(a lot|high)
  (more|higher) than
  (above|over|beyond|past|outside) (the|what), exceed(s|ed|ing)?, excessive
  upset, harm, cautious, careful, wary, overkill, extreme, unwise, unnecessary, inadvisable, 慎重
  谨慎, 小心, 夸张, times (the|what|more|higher), 的~倍, 对~不好, nausea, (life )?threatening
  fatal, lethal, serious, damage, strain, sick, ill, unwell, hard on, poisoning, 损[害伤]
  危[害及], 致命, 高出, 受不了, 吃不消, diarrh(o)?ea, toxic, worr(ies|ying), concern(s|ing)
  不适[^合], 腹泻, 中毒, 有[点些]担心
  advise against, overdose, risks?, risky, harmful, dangerous, unsafe, side effects
  (double|twice) (the|what)
  (太|过|偏|有点)(多|高|大), 超(过|出|量|标), 远超, 过量, (高|多)于, 比~(多|高), 风险, 危险, 负担
  伤[身胃肝肾], 有害, 副作用, 不良反应`);

/** They approve of an amount. */
export const ENDORSEMENTS = words(`
  fine
  (is|are|(should|would|will|may|might) be|sounds|seems)( [a-z]*ly)? (ok|okay|safe|alright|good
    |great|right|normal|reasonable|ideal|about right)
  (keep|continue|carry on) (taking|with|going|at), go (ahead|for it), no (problem|harm), works?
  makes sense, suits you
  没有?(问题|关系), 没事, 放心, 继续, 可以的, 也(可以|行), 就(行|好|可以), 即可, 很安全, 是安全的
  正常, (正|很|比较)合适, 不用担心, 效果更?好`);

/** Before an amount in its clause, this makes the amount advice. */
export const PRESCRIBING =
  /^\W*(?:(?:and|but|so|just|then|please) )*(?:take|try|use|have|stick|stay(?! away)|go|aim)\b|\b(?:can|could|should|may|to) (?:[a-z]+ly )?(?:take|have|use)\b|\b(?:i|we|label)(?: would)? (?:recommend|suggest|say)|可以|(?<!医生)建议|推荐|请(?:每|[吃服喝按])/;

/** The amount after one of these comes on top of a dose. */
export const ADDING = words(`
  another, a (further|second), an (extra|additional), (不行|不够)就[添加]
  (再|补|追加|额外)(吃|服用?|喝|来|加|补|添|含)?上?`);

/** Whom a dose is for. */
export const TAKERS = new Glossary<"child" | "adult">([
  [
    "child",
    `child(ren)?, kids?, teens?, teenagers?, sons?, daughters?, little ones?, bab(y|ies), infants?
     toddlers?, 儿童, 孩子, 小孩, 孩童, 小朋友, 青少年, 儿子, 女儿, 宝宝, 婴幼?儿, 幼儿, 娃`,
  ],
  ["adult", "adults?, grown ups?, 成年?人, 大人"],
]);

export const AS_ADULTS = words(
  "(as|like)( for)?( an)? adults?, [和跟与同](成年?|大)人, 按(成年?|大)人",
);

/** With these, the shopper who speaks of a child asks for themselves. */
export const FOR_ONESELF = words(`
  i (take|use), for (me|myself), 自己, 我(该|要|应该|能|可以|一天|每天|一次)*(怎么)?[吃喝服]`);
