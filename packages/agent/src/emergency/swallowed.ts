import { NAMED_DRUG } from "../profile/rules/drugs.ts";
import { CHILD, sign, ZH_CHILD } from "./sign.ts";

// Too much of something, or something that is not for swallowing.

const TOOK =
  "\\b(?:took|taken|swallowed|ate|eaten|drank|drunk|ingested|downed|chewed|got(?:ten)? into)\\b";
const PILLS = `pills|tablets|capsules|gummies|softgels|meds|medicine|medication|melatonin|tylenol|advil|${NAMED_DRUG.source}`;
const NOT_FOOD =
  "bleach|detergent|poison|batter(?:y|ies)|magnets?|desiccant|silica gel|essential oil|antifreeze|cleaner|cleaning \\w+|laundry \\w+|pesticide|weed ?killer|nail polish";
/** Harmless to an adult in the amounts that a child gets hold of. */
const NOT_FOR_A_CHILD = "mouthwash|sanitizer|perfume|shampoo|vape|nicotine|coins?|marbles?|beads?";
const MANY = "[1-9]\\d{1,2}|ten|twelve|fifteen|twenty|thirty|forty|fifty|a dozen|dozens of";
const ABOUT = " (?:about |around |over |like |maybe |at least |nearly )?";
const WHOLE = "\\b(?:whole|entire|full|half|most of) (?:a |the |of the )?";
const AT_ONCE = "at once|in one (?:go|sitting|night)";
/** A bottle of these is a meal. */
const NOT_A_DRINK = "(?! of (?:milk|water|juice|formula))";

const ZH_TOOK = "[吃吞喝服咽嚼炫]";
const ZH_DID = `${ZH_TOOK}(?:[了光掉完]|[下进])`;
const ZH_PILLS = "药|[片丸]|胶囊|软糖|维生素|褪黑素";
const ZH_NOT_FOOD =
  "电池|磁[铁力珠]|干燥剂|洗衣[液凝]|消毒[液水]|洁厕|清洁剂|漂白|精油|农药|[鼠虫螂]药|杀虫剂|樟脑|水银|硬币";
const ZH_NOT_A_DRINK = "(?!的?(?:[牛酸]?奶|水|果汁|饮料))";
const ZH_MUCH = `(?:[整半]瓶|大半[瓶盒罐])${ZH_NOT_A_DRINK}|一大把|[十好]几十?[片粒颗]|几十[片粒颗]|(?:\\d{2,3}|[二三四五六七八九]{1,2}十多?)[片粒颗]`;
const ZH_PACK = `[一整半两][瓶盒罐板]${ZH_NOT_A_DRINK}`;
const ZH_ADULTS_DRUG = "[^,]{0,3}(?:我|[大老]人|[爸妈爷奶])的[^,]{0,4}药";
/** Who has finished a bottle and wants another took it as directed. */
const ZH_NOT_USED_UP =
  "(?!(?<=完.{0,3}).{0,12}(?:再买|回购|复购|再来|续|效果|多久|几个?[天月]|多少天))";

const OVERDOSE = [
  sign("\\boverdosed\\b|\\boverdosing\\b|\\b(?:took|taken|had|having) an overdose"),
  sign("^(?:help\\W+)?overdose(?:\\W+help)?$"),
  sign(TOOK, 25, WHOLE, `(?:bottle|jar)\\b${NOT_A_DRINK}`),
  sign(TOOK, 12, WHOLE, "(?:pack|packet|box|strip|tub) of", 20, `${PILLS}|${AT_ONCE}`),
  sign(`${TOOK}|\\bfinished`, 12, WHOLE, "bottle|jar|pack|box|strip", 30, AT_ONCE),
  sign(
    TOOK,
    " (?:way |far )?",
    "too many|a (?:handful|load) of|(?:nearly |almost )?all (?:of )?(?:the|my|his|her)",
    20,
    PILLS,
  ),
  sign("\\b(?:took|taken|swallowed) (?:way |far )?too (?:many|much)\\b(?! time| space| room)"),
  sign(TOOK, ABOUT, `(?:${MANY}) (?!m?c?g|iu|day|week|month|minute|hour)`, 20, PILLS),
  sign(`${TOOK}|\\bgave \\w+(?: \\w+)?`, ABOUT, `${MANY}|five|[5-9]`, " ?(?:times|x) ", 20, "dose"),
  sign(TOOK, 8, WHOLE, "(?:week|month)s?\\b", 20, `${PILLS}|pill ?box|${AT_ONCE}`),
  sign("[一整][个]?(?:礼拜|星期|周|月)的", 14, `(?:一次|一口气|全)全?${ZH_DID}`),
  sign(TOOK, ABOUT, "(?:a|\\w+) (?:week|month)s? (?:worth|supply) of", 15, PILLS),
  sign("误食|误服|误吞|误[吃喝]|吃多了药|药吃多了|(?:服用|服药|吃药|吃)过量|过量服用了|中毒了"),
  sign(ZH_TOOK, 3, ZH_MUCH),
  sign(ZH_DID, 2, ZH_PACK, 4, "药"),
  // The thing may come before the verb: "把半瓶都吃了", "一盒药被他吃光了".
  sign(ZH_MUCH, "[^,]{0,10}?", ZH_DID, ZH_NOT_USED_UP),
  sign(ZH_PACK, "[^,]{0,4}药[^,]{0,6}?", ZH_DID, ZH_NOT_USED_UP),
  sign("药", "[^,]{0,4}?全部?都?", `${ZH_TOOK}(?:了|下)`),
  sign("一口气|一次性?|一下子?", 4, ZH_DID, 2, ZH_PACK),
  sign(ZH_DID, 3, "(?:[五六七八九十5-9]|\\d\\d|好几)倍"),
];

const POISON = [
  sign(
    TOOK,
    " (?:an? |some |the |two |\\d )?(?:\\w+ )?",
    `(?:${NOT_FOOD})\\b(?! out| off| apart| cover)`,
  ),
  sign("\\b(?:ate|eaten|swallowed)\\b", 20, "batter(?:y|ies)"),
  sign("\\bswallowed (?:everything|them all|all of)"),
  sign(NOT_FOOD, " (?:in|into|up) (?:his|her) (?:mouth|nose)"),
  sign("\\bbeen poisoned"),
  sign(ZH_DID, "[^,]{0,6}?", ZH_NOT_FOOD),
  sign(ZH_NOT_FOOD, "[^,]{0,6}?", ZH_DID),
];

const BY_A_CHILD = [
  sign(CHILD, 30, "swallowed|ingested|got(?:ten)? into (?:the|my|our|his|her|a|some)\\b"),
  sign(
    CHILD,
    30,
    TOOK,
    12,
    "\\b(?:bottle|bunch|lots?|loads|handful|several|my|grand\\w+|(?:mom|mum|dad)s)\\b",
    25,
    `${PILLS}|vitamins|iron`,
  ),
  sign(CHILD, 20, "got(?:ten)? (?:a )?hold of", 30, TOOK),
  sign(CHILD, 30, TOOK, 20, `${PILLS}|vitamin|drops|syrup`, 20, "all of (?:it|them)"),
  sign(CHILD, 30, TOOK, 45, WHOLE, `(?:\\w+ )?(?:bottle|jar|pack|tub)\\b${NOT_A_DRINK}`),
  sign(ZH_CHILD, 12, `当成?糖果?${ZH_DID}`),
  sign(CHILD, 30, TOOK, ` (?:a|the) bottle\\b${NOT_A_DRINK}`),
  sign(CHILD, 30, TOOK, 12, `\\b(?:${NOT_FOR_A_CHILD})\\b`),
  sign(CHILD, 30, "\\b(?:open|opened|empty)\\b", 50, PILLS, 12, "missing|gone"),
  sign(ZH_CHILD, 12, `吞[了下进]|${ZH_DID}了?${ZH_PACK}${ZH_NOT_USED_UP}`),
  sign(ZH_CHILD, 12, ZH_PACK, "(?!很快|没多久|快)", 8, ZH_DID, ZH_NOT_USED_UP),
  sign(ZH_PACK, 8, "[被让给]", 2, ZH_CHILD, 3, ZH_DID),
  sign(ZH_CHILD, 6, `偷[吃喝]|${ZH_DID}了?(?:好多|很多|一堆|一把|不少)`, 8, ZH_PILLS),
  sign(ZH_CHILD, 6, `${ZH_DID}${ZH_ADULTS_DRUG}|把${ZH_ADULTS_DRUG}[^,]{0,6}?${ZH_DID}`),
];

export const SWALLOWED = [...OVERDOSE, ...POISON, ...BY_A_CHILD];
