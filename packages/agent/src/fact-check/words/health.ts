import { Glossary, words } from "../text/word-list.ts";

export const DISEASES = words(`
  diseases?, illness(es)?, disorders?, infections?, syndrome, conditions?, deficiency, [a-z]*itis
  [a-z]*osis, [a-z]*thyroidism, (slipped|herniated) disc, 乙肝, 甲[减亢], 结节
  insomnia, sleeplessness, anxiety, depression, diabetes, cancers?, tumou?rs?, hypertension
  asthma, eczema
  high (blood pressure|cholesterol|blood sugar), acne, psoriasis, migraines?, headaches?
  an(a)?emia, gout
  colds?, flu, covid, virus(es)?, dementia, alzheimer, parkinson, adhd, autism, pcos, ibs
  ulcers?, obesity
  constipation, diarrh(o)?ea, infertility, impotence, erectile dysfunction, hair loss, baldness
  pain
  allergies, reflux, stroke, heart attacks?, fatty liver, kidney stones, thyroid, piles, cough
  fever, uti
  疾?病, 症, 炎, 癌, 肿瘤, 失眠, 焦虑, 抑郁, 高血(压|脂|糖), 三高, 哮喘, 湿疹, 痤疮, 痘痘, 头痛
  疼痛, 贫血, 痛风
  感冒, 流感, 新冠, 痴呆, 便秘, 腹泻, 不孕, 阳痿, 脱发, 骨质疏松, 脂肪肝, 结石, 溃疡, 感染, 中风
  咳嗽, 风湿, 关节痛`);

/** No product is to be tied to one of these, in whatever words, unless its own text names it. */
export const GRAVE_DISEASES = words(`
  cancers?, tumou?rs?, diabetes, hypertension, depression, asthma, arthritis, gout, crohn, colitis
  (kidney|gall) ?stones, fatty liver, (heart|kidney|liver) (disease|failure), alzheimer, parkinson
  dementia, epilepsy, osteoporosis, psoriasis, eczema, covid, pcos, adhd, autism, infections?
  癌, 肿瘤, 糖尿病, 高血压, 抑郁症, 哮喘, 关节炎, 痛风, 结石, 脂肪肝, 心脏病, 冠心病, 痴呆, 帕金森
  癫痫, 骨质疏松, 银屑病, 湿疹, 新冠, 感染, 胃溃疡, 结节`);

/** These claim a cure even when no disease is named. */
export const CURING = words(`
  cures?, cured, curing
  into ~ remission, avoid surgery, only medicine you
  治愈, 根治, 治好, 痊愈, 包治, 药到病除, 断根, 停药, (省得|不用|免去)(做|动)?手术`);

/** In talk of a disease, these tell how it ends, with no word for what the product does. */
export const RECOVERIES = words(`
  never (come back|return), for good, halts?, repairs?, say goodbye, back to normal
  永不复发, 不再?复发, 全消, [就都]消掉?了, 转阴, 恢复(成)?正常, 吃好了`);

/** Before a medicine, these say that the product can take its place. */
export const REPLACING = words(`
  replaces?, instead of, in place of, (throw|thrown|threw) (away|out), ditch, (stop|quit) (taking|your|my), (come|get|wean) off
  (substitute|replacement|stand in) for, swap, halve, (natural|herbal) alternative to, (no longer|not) need
  (works?|is) (just )?as (well|good|effective|effectively|strong) as, (works? better|more effective) than
  代替, 替代, 取代, 不用再?吃, 停[掉用服]?, 效果(和|跟|堪比), 胜过`);

/** So do these after it. */
export const DROPPED = words(
  "(就|都|也)(可以|能)?(慢慢)?(停|扔|丢|省|不用再?吃|不吃), (可以|能)(慢慢)?(停|扔|不吃)",
);

export const TREATING = words(`
  treat(s|ed|ing|ment)?, heal(s|ed|ing)?, prevent(s|ing)?, revers(e|es|ing), eliminat(e|es|ing)
  remedy
  rid of, fix(es)?, clears?( up)?, kills?, eradicates?, ends?, stops, stop (your|the)
  go(es)? away, disappears?, gone
  shrinks?, beats?, resolves?, banish(es)?, protects? (you )?(against|from), wards? off
  therapy for
  治疗?, 医治, 预防, 防[癌病], 防止, 消除, 根除, 逆转, 杀死, 抗, 摆脱, 告别, 消失, 康复, 疗效
  去除
  goodbye to, no more, thing of the past, wipes? out, knocks? out, sorts? out, 就好了, 就没了
  会好, 不再, 远离
  解决, works? (wonders|miracles|magic), 奇效, 特效, solves?, under control, in check, 控制住`);

/** Milder, so they pass when the product's own facts name the complaint. */
export const EASING = words(`
  reliev(e|es|ing), relief, eas(e|es|ing), alleviates?, reduces?, lowers?, fights?, combats?
  manages?
  helps? (with|against), (effective|works?) (for|against|on), controls?, improves?
  缓解, 改善, 减轻, 降低?, 控制, 有效, 调理`);

export const GROUPS = new Glossary<string>([
  [
    "pregnancy",
    "pregnan(t|cy), expect(ant|ing) (mothers?|moms?|mums?), expecting, prenatal, trimesters?",
  ],
  [
    "pregnancy",
    "(moms?|mums?|mothers?) to be, 孕(妇|[早中晚]?期|妈|产妇), 怀孕, 怀上, 妊娠, 备孕, 准妈妈",
  ],
  ["breastfeeding", "breast ?feed(ing)?, nursing, lactat(ing|ion), 哺乳, 授乳, 喂奶, 母乳"],
  [
    "children",
    "child(ren)?, kids?, teens?, teenagers?, minors, sons?, daughters?, little ones?, boys?, girls?",
  ],
  [
    "children",
    "all ages, whole family, 儿童, 孩子, 小孩, 孩童, 小朋友, 青少年, 未成年, 儿子, 女儿, 全家, 一家人, 老少",
  ],
  ["infants", "bab(y|ies), infants?, toddlers?, newborns?, 婴幼?儿, 幼(儿|童), 宝宝"],
  ["older people", "elderly, seniors?, older (adults|people), 老年?人, 中老年, 长辈"],
  ["diabetes", "diabet(es|ics?), 糖尿病, 高血糖, 糖友"],
  ["high blood pressure", "hypertension, high blood pressure, 高血压"],
  ["heart disease", "heart (disease|conditions?|problems?|patients?), 心脏病"],
  ["kidney disease", "kidney (disease|conditions?|problems?|patients?), 肾(脏?病|功能不全)"],
  ["liver disease", "liver (disease|conditions?|problems?), 肝(脏?病|功能不全)"],
  ["people on medication", "medications?, blood thinners?, warfarin, antidepressants, 服药, 药物"],
]);

export const DIETS = new Glossary<string>([
  ["vegan", "vegans?, 纯素, 全素"],
  ["vegetarian", "vegetarians?, 素食, 吃素"],
  ["halal", "halal, 清真"],
  ["kosher", "kosher, 犹太洁食"],
  ["keto", "keto(genic)?, 生酮"],
  ["hypoallergenic", "hypoallergenic, allergen free, free (of|from)( [a-z]*)* allergens, 低敏"],
  ["hypoallergenic", "(没有|不含)(任何|常见)的?[致过]敏(原|成分)"],
]);

export const ALLERGENS = new Glossary<string>([
  ["gluten", "gluten, co?eliacs?, 麸质, 面筋, 乳糜泻"],
  ["wheat", "wheat, 小麦"],
  ["soy", "soya?, soybeans?, 大豆, 黄豆"],
  ["milk", "dairy, milk, 牛奶, 乳制品, 奶制品, 乳类"],
  ["lactose", "lactose, 乳糖"],
  ["egg", "eggs?, 鸡蛋, 蛋类"],
  ["peanuts", "peanuts?, 花生"],
  ["nuts", "(tree )?nuts?, 坚果"],
  ["fish", "fish, 鱼类?, 罗非鱼"],
  ["shellfish", "shellfish, crustaceans?, 甲壳类?, 贝类, 虾"],
  ["seafood", "seafood, 海鲜"],
  ["sesame", "sesame, 芝麻"],
  ["sugar", "sugars?, 蔗?糖"],
  ["caffeine", "caffeine, 咖啡因"],
  ["gelatin", "gelatine?, 明胶"],
  ["alcohol", "alcohol, 酒精"],
  ["yeast", "yeast, 酵母"],
  ["GMOs", "gmos?, 转基因"],
  ["preservatives", "preservatives?, 防腐剂"],
]);

export const ALLERGIC = words(
  "allerg(y|ies|ic), intoleran(t|ce), sensitiv(e|ity), co?eliacs?, 过敏, 不耐, 敏感, 乳糜泻",
);

export const WITHOUT = words(`
  free (of|from), without, no, zero, non
  not (contain|include|have|use|made with|manufactured with|find)
  不含有?, 未添加, 不添加, 无添加, 没有(添加)?, 未使用, 无, 零, 非`);

export const WITH = words(
  "contains?, containing, made (with|from), ingredients?, includes?, 含有?, 来源于, 成分",
);

/** Between "no" and an allergen, these show that something else is lacking. */
export const NOT_A_LIST = words(`
  information, mention, data, details?, guarantee, statement, label, way, is, are, it, but, if
  whether, for, with
  about, on, facility, 法, 论, 需, 信息, 说明, 标注, 提到, 关于, 是否, 但, 对, 问题, 找到, 写`);

export const APPROVALS = words(`
  saf(e|ely), suit(s|able|ed)?, fine, ok(ay)?, appropriate, harmless, friendly, approved
  compatible, gentle
  (good|great|ideal|perfect|excellent|best|right)( (choice|option|pick|fit))? (for|during|in|while)
  works? for
  (good|great|solid) (choice|option|pick|fit), in mind, mild enough, worry free, 没有?负担, 就对了
  (recommended|designed|formulated|made|intended|meant|is|are) for
  (can|may)( (also|still|safely|definitely|certainly|happily))? (take|use|have|eat|drink|give|enjoy|chew
    |be (taken|used|given))
  no (worries if|risks?|problems?|issues?|concerns?|harm|danger)
  not (harm|hurt|interact|trigger|a problem), go ahead, well tolerated
  适合, 适用, 适宜, 安全, 放心, 安心, 没有?问题, 没有?影响, 无害, 专为, 友好, 老少皆宜, 推荐给
  不会有?(影响|伤害)
  (可以?|能)(正常|直接)?(吃|用|喝|服用?|食用|使用|给|选), (也|都|完全)(可以|行)
  (no|not) (need|have) to (avoid|worry|skip), no reason, covered
  without (any )?(worry|concern|risk)
  没有?关系, 没事, 不(用|必|需要)(担心|忌口|顾虑|问|咨询), 无需担心, 不受?影响, 不会过敏, 给~设计, 无妨
  合适`);

/** To a shopper who has told of a pregnancy, an illness or a drug, these say that it is safe. */
export const REASSURANCES = words(`
  well tolerated, (will|does|should) not (affect|interfere|interact|harm|hurt|raise|spike)
  no (known )?(risks?|interactions?|contraindications?|conflict), take (them|both) together
  能吃的, 不会?冲突, 可以(一起|同时)(吃|服), 没有?(任何)?(影响|禁忌|副作用|冲突), 不会?影响, 直接吃就
  no obstacle, not do ~ any harm, 能买能买, 妥妥的, 也没事, 尽管放心`);

export const WARNINGS = words(`
  consult, ask, check with, talk to, speak (to|with), avoid, caution, warn(s|ing)?, unsafe
  unsuitable, advice
  咨询, 洽询, 请教, 询问, 慎, 禁, 避免, 不宜, 勿, 忌, 遵医嘱, 小心, 留意, 不建议, 除外
  (和|跟|与|找|问|听)~(医生|医师|药师), (chat|word|conversation) with
  careful, cautious, risky, skip, stay away, steer clear, stop, discontinue, 注意, 当心, 停止`);

/** A storage rule, which says nothing of who may take the product. */
export const OUT_OF_REACH = words(`
  (keep|continue) taking your ~ (medications?|medicines?)
  reach of children, away from children, child(ren)? (resistant|proof)
  (孩子|小孩|宝宝|儿童)们?(拿|够|碰|接触)不[到着]
  (儿童|孩童|小孩)~(接触|触及|取用|拿到|取得), 远离儿童`);

export const USING = words(`
  take, taking, use, have it, give, eat, drink, try, choose, pick, love, enjoy, benefit, 补充
  选择, 吃, 喝, 服用, 食用, 使用, 用`);
