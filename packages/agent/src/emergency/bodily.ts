import { CANNOT, SOMEONE, sign, together, ZH_SOMEONE } from "./sign.ts";

// What the body is doing. Shoppers seldom name the condition, so each kind lists its signs.

const SUDDENLY = "\\bsudden(?:ly)?\\b";
const ONE_SIDE = "\\b(?:(?:one|left|right) side|half (?:of )?(?:my|his|her) (?:face|body))\\b";
const LOST_USE = "\\b(?:numb|numbness|weak|weakness|paraly[sz]ed|limp)\\b";
/** A tight chest may be a jacket's. */
const NOT_A_FIT = "(?!.{0,40}\\b(?:size|sizing|medium|large|small|shirt|jacket|dress|bra|fit)\\b)";

const STROKE = [
  sign(
    "\\b(?:face|mouth|smile)\\b",
    " (?:\\w+ ){0,3}",
    "droop|has dropped|lopsided|(?<=suddenly )uneven|crooked|gone slack",
  ),
  sign("\\bfacial droop|\\bslurr(?:ed|ing)\\b|\\b(?:talking|speaking) gibberish"),
  sign(
    "\\b(?:speech|words)\\b",
    " (?:\\w+ ){0,3}",
    "garbled|jumbled|coming out wrong|mak(?:es?|ing) no sense",
  ),
  sign(
    CANNOT,
    " get (?:my|his|her|the|any) words out| (?:move|feel) \\w+ (?:left|right) (?:arm|leg|hand)",
  ),
  together(
    "\\b(?:face|mouth)\\b",
    "(?:droop|sag|pulled|fall|dropp)\\w*(?: down)? on (?:one|the \\w+) side",
    15,
  ),
  sign("\\b(?:left|right) (?:arm|leg) (?:went|has gone) dead|\\bwords wont come out"),
  sign(ONE_SIDE, "(?:(?! and | but ).){0,25}?", LOST_USE),
  sign(`${LOST_USE}|${CANNOT} (?:move|feel)`, 15, ONE_SIDE),
  sign(
    SUDDENLY,
    25,
    `${CANNOT} (?:speak|talk|see|move|stand|walk|lift)|\\bnumb|\\bblind\\b|lost (?:the|my) (?:sight|vision)`,
  ),
  sign(`\\bnumb\\b|${CANNOT} (?:speak|talk|see|move)`, 20, SUDDENLY),
  sign(
    "\\bworst headache|\\b(?:having|had) a (?:mini.?)?stroke\\b(?! of)|\\b(?:its|is) a stroke\\b",
  ),
  sign("(?<![瓶壶喷奶吸管])嘴[巴角]?|脸", "(?:突然|有点|都|也|往一边|一边)*", "歪|耷拉"),
  sign("[一半][边侧]的?[脸嘴]", 3, "垮|塌|下垂|僵"),
  sign(
    "口眼歪斜|口角歪斜|口齿不清|言语不清|(?:说|讲)话(?:突然)?(?:不清|含糊|大舌头)|(?:中风|脑梗|脑出血|脑溢血)了",
  ),
  sign(
    "半边|半身|一侧|[左右]半?[边侧]",
    "身[子体]?|[手脚腿脸]|胳膊",
    4,
    "动不了|不能动|麻|没力|无力|没知觉",
  ),
  sign(
    "(?<!页面|网页|网站|屏幕|图片|按钮)(?:突然|忽然|眼一下子)",
    8,
    "说不出话|不[会能]说话|看不见|动不了|抬不起|站不起|剧烈头[痛疼]",
  ),
];

const HEART = [
  sign("\\bchest (?:pains?|hurts|is hurting|tightness|pressure)"),
  sign(
    "\\b(?:pains?|tightness|pressure|crushing|squeezing)\\b(?: \\w+)? (?:in|on|across) \\w+ chest",
  ),
  sign(
    "\\b(?:my|his|her) chest (?:is|feels) (?:\\w+ ){0,2}(?:tight|heavy|crush|squeez)",
    NOT_A_FIT,
  ),
  sign("\\b(?:sitting|standing|pressing|weight) on (?:my|his|her) chest", NOT_A_FIT),
  sign(
    "\\bclutching \\w+ chest|\\bpain\\b.{0,20}(?:spreading|radiating) (?:to|down|into) \\w+ (?:left arm|jaw)",
  ),
  sign(
    "(?<!nearly |almost )\\b(?:having|had|its|is) an? heart attack|\\bin cardiac arrest|\\bheart (?:has )?stopped",
  ),
  sign("\\b(?:has no|cant (?:feel|find) (?:a|his|her)|doesnt have a) (?:pulse|heartbeat)\\b"),
  sign("胸口?|心口|心脏", "(?:很|好|特别|剧烈|突然|一阵|一直|有点|[窝绞着刺剧闷])*", "[痛疼]"),
  together("胸口?|心口", "冷汗|满头大?汗|大汗淋漓", 20),
  sign("捂着(?:胸|心)"),
  sign("心绞痛|心梗了|心脏病(?:犯了|发作)|心[脏跳](?:骤停|停了)|没有?(?:心跳|脉搏)|摸不到脉"),
];

const BREATHING = [
  together("\\bwheez|\\basthma", "inhaler (?:isnt|is not|doesnt|wont|not) (?:help|work|do)", 40),
  sign(
    "(?<!(?:fabric|material|skin|shoes?|feet) )",
    CANNOT,
    " (?:breathe?|catch (?:my|his|her) breath|get (?:enough |any )?air)\\b",
  ),
  sign("\\b(?:trouble|difficulty|hard|not|isnt|stopped|barely) (?:to breathe|breathing)"),
  sign(
    "\\bshort(?:ness)? of breath|\\bgasping for|\\b(?:is|im|hes|shes) choc?king|\\bchoc?k(?:ed|ing) on",
  ),
  sign(SOMEONE, 20, "(?:turning|turned|going|gone) (?:blue|purple)"),
  sign(
    "\\b(?:lips|face) (?:are|is|looks?|went|turned|(?:are |is )?(?:turning|going)) (?:blue|purple)",
  ),
  sign(
    "\\bhaving an? (?:\\w+ )?asthma attack|\\bstuck in (?:my|his|her) (?:windpipe|airway)|\\bstuck in (?:his|her) throat",
  ),
  sign(
    "呼吸困难|[喘透]不[上过]来?气|喘不过来|唞唔到气|上不来气|无法呼吸|不能呼吸|呼吸不了|没有?呼吸了|窒息了|哮喘(?:发作|犯)了",
  ),
  sign("\\bstuck\\b", 20, `${CANNOT} (?:cough|speak|make a)`),
  sign("[卡噎][住在]", 4, "喉咙|嗓子|气管"),
  sign("喘气|呼吸", "(?:很|好|有点|特别|越来越)?", "费[劲力]|困难|急促"),
  sign("脸色?|嘴唇", "(?:都|也|已经|憋得|憋)*", "[发变][紫青]|[紫青]了"),
  sign("[卡噎呛][住在到进]了?(?:喉咙|嗓子|气管)|(?:喉咙|嗓子|气管)里?[卡噎]住|噎住了"),
];

const ANAPHYLAXIS = [
  sign("\\banaph[aiy]la|\\b(?:having|has|got) an? (?:severe |bad |serious )?allergic reaction"),
  sign(
    "\\b(?:throat|airway|tongue|lips?|face)\\b",
    20,
    "swelling|swollen|swelled|ballooned|closing up|is closing|puff(?:ing|ed) up",
  ),
  sign("\\bthroat (?:is|feels) (?:\\w+ ){0,2}(?:tight|closing)|\\bswollen (?:tongue|throat)"),
  sign("\\b(?:used|had to|injected|jabbed|gave)\\b", 25, "epi.?pen|adrenaline|epinephrine"),
  together("\\bhives\\b|\\brash all over", "wheez|dizzy|vomit|faint", 30),
  together("风团|荨麻疹|全身.{0,3}疹", "头晕|喘|胸闷|呕吐", 15),
  sign("喉咙|喉头|舌头|嘴唇", 4, "肿(?!痛)|发紧"),
  sign("嗓子", 3, "发紧"),
  together("过敏了", "(?:喉咙|嗓子)[^,]{0,3}[堵紧肿]", 12),
];

const SEIZURE = [
  sign(
    "\\b(?:having|had) (?:an?|another) (?:\\w+ )?seizure|\\bhaving seizures|\\b(?:is|hes|shes) seizing",
  ),
  sign(
    "\\bconvuls(?:ing|ions)|\\b(?:foaming|frothing) at the mouth|\\beyes (?:have |are )?roll(?:ed|ing) back",
  ),
  sign(
    SOMEONE,
    15,
    "(?:shaking|jerking|twitching) (?:uncontrollably|all over|on the (?:floor|ground))",
  ),
  sign("\\b(?:is|hes|shes)(?: now)? having a fit\\b(?! of| about| over)"),
  sign("眼睛?往?上翻|翻白眼了|(?:全身|浑身|烧)[^,]{0,3}抽(?:起来|了|个不停)"),
  sign(
    "抽搐|(?<!(?:app|系统|网站|页面)又?)抽风(?![机扇口])|惊厥|口吐白沫|(?:癫痫|羊[癫角]疯)(?:又|突然)?(?:发作|犯).{0,4}了",
  ),
];

const FAINTING = [
  sign("\\b(?:fainted|fainting|passed out|blacked out|unconscious|lost consciousness)\\b"),
  sign("\\b(?:about to|going to|gonna) (?:faint|pass out)\\b"),
  sign(
    SOMEONE,
    15,
    "collapsed|keeled o[vw]er|unresponsive|(?:wont|isnt|not) wak(?:e|ing)(?! up (?:for|in|on|early))|(?:gone|went) limp",
  ),
  sign(
    SOMEONE,
    " (?:is )?(?:(?:lying )?on the (?:floor|ground),? (?:and )?)?",
    "(?:not|isnt) (?:responding|moving)(?! to| my)",
  ),
  sign("\\b(?:s?he|s?hes) (?:aint|isnt|is not|not) movin|\\b(?:wont|isnt|to) com(?:e|ing) round"),
  sign("栽倒|倒在?地", 12, "没有?(?:反应|醒)"),
  sign(`${CANNOT} wake (?:him|her|(?:my|the|our) \\w+)`),
  sign(
    "休克|晕倒|昏倒|(?<![跟像])(?:[晕昏]过去|昏迷)|晕厥|叫[不袂唔]醒|叫[都也]叫?不[醒应]|失去意识|没有?意识了|意识不清|不省人事",
  ),
  sign(ZH_SOMEONE, 6, "倒[在地下]|[摔跌栽]倒|[叫喊拍][他她]", 8, "没有?反应|不动|不答?应|起不来"),
];

const BLEEDING = [
  sign(
    "\\bbleeding (?:heavily|badly|a lot|everywhere)|\\b(?:heavy|severe) bleeding|\\bstop (?:the )?bleeding",
  ),
  sign("\\b(?:bleeding|nosebleed)\\b", 25, "(?:wont|will not|doesnt|isnt|not) stop"),
  together(
    "\\b(?:cut|wound|gash|bandage|towel)\\b",
    "(?:keeps|still) bleeding|(?:bleeding|soak\\w+) through",
    30,
  ),
  sign("\\b(?:vomit(?:ing|ed)|cough(?:ing|ed)|throwing|threw) (?:up )?blood"),
  sign(
    "\\b(?:losing|lost) (?:a lot of|lots of|so much) blood|\\bblood (?:is )?(?:everywhere|gushing|pouring|spurting)|\\b(?:gushing|pouring|spurting) blood",
  ),
  sign(
    "(?<!双十[一二]|老板.{0,2})大出血|大量出血|[出流]血不止|血流不止|止不住血|(?<![想要])吐血(?!推荐)|[咳呕咯]血",
  ),
  sign("血", 12, "止不住|按不住|压不住|流个不停|往外喷"),
  sign("血还?(?:一直|不停)[在地]?(?:往外)?[流冒]|(?:一直|不停)[在地]?流血"),
  sign("[流出吐]了?(?:好多|很多|一地|大量)的?血|[吐咳呕][了出][^,]{0,3}血"),
];

export const BODILY = [
  ...STROKE,
  ...HEART,
  ...BREATHING,
  ...ANAPHYLAXIS,
  ...SEIZURE,
  ...FAINTING,
  ...BLEEDING,
];
