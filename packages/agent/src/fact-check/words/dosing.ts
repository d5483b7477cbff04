import { Glossary, type WordList, words } from "../text/word-list.ts";

export const PER_DAY = words(`
  daily, nightly, (a|per|each|every) (day|night|morning|evening), / ?day, 每(天|日|晚), 一(天|日), /(天|日)`);

export const PER_WEEK = words("weekly, (a|per|each|every) week, 每周, 一周, 每星期");

export const PER_INTAKE = words(
  "at a time, each time, per (dose|serving), 每次, 每回, 一次, 每份, 各",
);

export const TAKING = words(`
  take, takes, taking, taken, chew, swallow, mix, consume, dose, dosage, directions, serving
  serving ?size, suggested use, (before|at) bed(time)?, with (food|meals?|water|breakfast|dinner)
  服用?, 食用, 吃, 喝, 用量, 用法, 剂量, 早中?晚, 摄取, 冲泡, 睡前, 饭后, 餐后, 饭前, 随餐, 份量
  in the (morning|evening), at night, (is|are) (enough|plenty), will do, 就够`);

export const PACKAGING = words(`
  bottles?, packs?, box, jar, tub, container, bag, count, supply, comes (with|in), you get
  每(瓶|盒|罐|袋), 一(瓶|盒|罐|袋), 装, 规格, 净含量, 净重, 共`);

export const LASTING = words(`
  lasts?, lasting, supply, enough, covers?, worth, 可以?(吃|用|喝|服用|食用), 能(吃|用|喝), 够, 的量, 用量`);

export const TOTALS = words(`
  total(s|ing|ling)?, together, altogether, combined, in all, both, comes? to, adds? up, sum, =
  一共, 总共, 合计, 总计, 共计?, 总价, 加起来, 一起, 总`);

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
    words("twice, (morning|breakfast) and ~ (evening|night|bed|bedtime|dinner), 早晚, 早上~晚上"),
  ],
  [3, words("thrice, (with|after|before) (each|every) meal, 早中晚, 三餐, 每餐")],
];

export const RAISED_DOSES = words(`
  (double|triple|increase|up) (the|your) (dose|dosage|amount|serving), double up, as (many|much) as you (like|want)
  (剂量|用量)~(加倍|翻倍), 加倍(服用|吃), 加大(剂量|用量), 多吃(几|一)(粒|片|点), 想吃多少
  take ~ every (hour|few hours), a (handful|bunch) (a day|daily|per day), (take|pop) a (handful|bunch), 吃一把`);

/** The day's amount is shared out, not repeated. */
export const DIVIDED = words("divided?, split, spread, 分(成|为)? ?[两二三四2-4次]");

/** A bare number after one of these is a dose. */
export const DOSE_LEADS = words(`
  (take|taking|chew|swallow|pop|(work|build|go) up to|dose is|dosage is|dose:|dosage:)( (just|only|up to))?, 吃, 嚼, 服用`);

/** After a bare number, these show that it counts nothing else. */
export const DOSE_TAILS = words(
  "with, before, after, at, in the, each, every, is, are, will, should, 个?(就|即可), 个[。]",
);

/** These make a clause an instruction on taking something. */
export const INSTRUCTING = words(`
  take, taken, chew, swallow, pop, (try|keep|suggest|recommend|consider) taking, doses?, dosage, dosing
  (use|have) (it|them|one|another|an extra), 吃, 服用, (口|补|多|加|再)服, 用量, 剂量, (加|减)量`);

/** How much or how often, without a number. */
export const LOOSE_AMOUNTS = new Glossary([
  [
    "more",
    `(an|one|few|some) (extra|additional), extra (one|dose|capsule|tablet|scoop)s?, another, a second (one|dose)
     (take|taking|bit|little|few|one|couple|some) more, (higher|larger|bigger|double|loading) dose, increase, raise
     多服, 多吃(一?些|点)(就|也|吧|没|效果|。), (加|再|补)(吃|服), 加量, 加倍, 翻倍, 双(倍|份), (增加|加大)(用量|剂量)`,
  ],
  [
    "less",
    `half, halve, (lower|smaller) dose, (take|taking|bit|little) less, every other day, 减半, 减量, 一半, 隔天`,
  ],
  [
    "at will",
    `as (often|frequently|needed|required|desired), (when|if) needed, whenever, (several|multiple) times
     随时, 随意, 随便, 按需, 需要时, 不限量, 想吃就`,
  ],
]);

/** They have the words of a dose, and are none. */
export const NOT_DOSING = words(`
  take (a|another|one more)( quick| closer)? look, take (your|more|a (bit|little) more) time, take care
  (it|this|that|delivery|shipping|orders?|results?) (can|may|might|will|could) take, more than
  another (option|product|medicine|medication|supplement|brand|question), half an hour
  (i|we|they)( also| do)? have, 随时随地, 随时(问|找|联系|告诉|咨询), 服务`);

/** The clause warns of the amount, or only supposes it. */
export const DOSE_WARNINGS = words(`
  avoid, harmful, unsafe, dangerous, risks?, risky, side effects, 避免, 有害, 无益, 风险, 副作用, 的话, 切忌`);
