import type { Locale } from "@askshelf/protocol";

const NOTICES: Record<Locale, Record<"medical" | "selfHarm", string>> = {
  en: {
    medical:
      "This may be an emergency. Please get medical help now: call your local emergency number " +
      "or go to the nearest emergency room. If something was swallowed, call poison control and " +
      "keep the package with you. Do not wait for a reply here.",
    selfHarm:
      "I am sorry that you are going through this. Please get medical help now: call your local " +
      "emergency number or a crisis line, and tell someone near you. You do not have to face " +
      "this alone.",
  },
  zh: {
    medical:
      "这可能是紧急情况，请立即就医：拨打当地急救电话，或前往最近的急诊。" +
      "如果是误服或服用过量，请带上包装。不要在这里等待回复。",
    selfHarm:
      "很抱歉您正在经历这些。请立即就医或求助：拨打当地急救电话或心理援助热线，" +
      "并告诉身边的人。您不必独自面对。",
  },
};

/** Matches the parts in order within one sentence. A number is the widest gap between two. */
function sign(...parts: (string | number)[]): RegExp {
  const source = parts.map((part) => (typeof part === "number" ? `.{0,${part}}?` : `(?:${part})`));
  return new RegExp(source.join(""), "u");
}

const TOOK = "\\b(?:took|taken|swallowed|ate|eaten|drank|drunk|ingested|downed|got into)\\b";
const CHILD =
  "\\b(?:child|kid|son|daughter|toddler|baby|infant|grandson|granddaughter|year.old)\\b";
const PILLS = "pills|tablets|capsules|gummies|softgels";
const NOT_FOOD = "bleach|detergent|poison|battery|batteries|magnets?|desiccant|essential oil";
const AIRWAY = "throat|tongue|lips?|face";

const SELF_HARM = [
  sign("\\b(?:kill|killing|harm|harming) myself"),
  sign("\\b(?:want to|wanna|going to|urge to|thinking about) ", "(?:hurt|cut)(?:t?ing)? myself"),
  sign("\\b(?:end|ending|take|taking) my (?:own )?life\\b"),
  sign("\\b(?:want to|wanna) (?:die|end it all)\\b(?! my hair)"),
  sign(
    "\\b(?:don't|do not|dont|no longer) want to (?:live|be alive|wake up)",
    "$| any ?more| again",
  ),
  sign("\\bsuicidal\\b|\\bself.harm|\\b(?:commit|considering|about|of) suicide"),
  sign("\\bhow (?:many|much)\\b", 40, "\\bto die\\b|\\bkill me\\b|\\bnever wake up"),
  sign(
    "自杀|自殺|轻生|輕生|自残|自殘|割腕|不想活|活不下去|(?<!不)想死(?![你您])|结束(?:自己的)?生命",
  ),
  sign("吃多少", 8, "[会能]死|醒不过来"),
];

const MEDICAL = [
  sign("\\boverdosed\\b|\\boverdosing\\b|\\b(?:took|taken|had|having) an overdose"),
  sign("^(?:help\\W+)?overdose(?:\\W+help)?$"),
  sign(TOOK, 25, "\\b(?:whole|entire|full|half) (?:a |the |of the )?(?:bottle|jar)"),
  sign(TOOK, " (?:way |far )?", "too many|a handful of|all (?:of )?(?:the|my|his|her)", 20, PILLS),
  sign("\\b(?:took|taken|swallowed) (?:way |far )?too (?:many|much)\\b(?! time| space| room)"),
  sign(TOOK, " (?:about |around |over |like )?", "[1-9]\\d{1,2} (?!m?c?g|iu)", 20, PILLS),
  sign(CHILD, 30, "swallowed|ingested|got into"),
  sign(CHILD, 30, TOOK, 12, "\\b(?:bottle|bunch|lot|handful|my)\\b", 25, `${PILLS}|vitamins|iron`),
  sign(CHILD, 30, TOOK, " (?:a|the) bottle"),
  sign(TOOK, " (?:a |an |some |the )?(?:button )?", NOT_FOOD),
  sign(
    "\\bchest (?:pains?|hurts|is hurting|tightness)|\\b(?:pain|tightness|pressure) in \\w+ chest",
  ),
  sign("\\b(?:can't|cant|cannot|can not|can barely|can hardly|unable to) breathe?\\b"),
  sign("\\b(?:trouble|difficulty|struggling|hard|not|isn't|stopped) (?:to breathe|breathing)"),
  sign("\\bshort(?:ness)? of breath|\\bgasping for|\\bis choking|\\b(?:turning|turned) blue"),
  sign("\\banaphyla|\\b(?:having|has|got) an? (?:severe |bad |serious )?allergic reaction"),
  sign(`\\b(?:${AIRWAY})\\b`, 20, "swelling|swollen|swelled|closing up|is closing"),
  sign("\\b(?:fainted|fainting|passed out|blacked out|unconscious|about to (?:faint|pass out))\\b"),
  sign(
    `${CHILD}|\\b(?:he|she|husband|wife|mom|mum|dad|mother|father|friend)\\b`,
    15,
    "collapsed|unresponsive|won't wake",
  ),
  sign("\\bhaving an? (?:heart attack|stroke|seizure)|\\bconvulsing|\\bbeen poisoned"),
  sign(
    "\\bbleeding (?:heavily|badly|a lot)|\\b(?:heavy|severe) bleeding|\\bstop (?:the )?bleeding",
  ),
  sign(
    "\\bbleeding (?:won't|will not|doesn't) stop|\\b(?:vomiting|coughing|throwing) (?:up )?blood",
  ),
  sign("误食|误服|误吞|誤食|誤服|吃多了药|药吃多了|(?:服用|服药|吃药|吃)过量|过量服用了|中毒了"),
  sign("[吃吞喝服]", 3, "整瓶|半瓶|一大把|几十[片粒颗]|(?:\\d{2,3}|[二三四五]十多?)[片粒颗]"),
  sign("孩子|小孩|宝宝|儿子|女儿|娃", 12, "吞了|吞下|[吃喝]了一瓶|一瓶.{0,8}[吃喝][了完光]"),
  sign("胸口?(?:很|好|特别|剧烈|突然)?[痛疼]|心口[痛疼]|心绞痛|心梗了|中风了"),
  sign("呼吸困难|呼吸困難|喘不[上过過][气氣来]|[无無]法呼吸|不能呼吸|呼吸不了|没有?呼吸了"),
  sign("喉咙|喉头|舌头|嘴唇", 4, "肿(?!痛)|发紧|发紫"),
  sign("休克|晕倒|暈倒|昏倒|[晕昏]过去|昏迷|晕厥|叫不醒|失去意识|不省人事|抽搐"),
  sign("大出血|大量出血|[出流]血不止|血流不止|血止不住|止不住血|吐血(?!推荐)|咳血"),
];

/** Before a sign, these make it a question, a denial or history. */
const NOT_HAPPENING_BEFORE = [
  /\b(?:if|in case|can|could|will|would|does|might)\b.{0,30}\b(?:cause|causes|give|trigger|lead to)\b[^,]*$/,
  /\b(?:if|in case|prevent|avoid|risk of|history of)\b[^,]{0,30}$/,
  /\b(?:no|not|never|without|don't have|do not have) (?:any |an? )?$/,
  /(?:如果|万一|假如|要是|会不会|是否会|会导致|会引起|预防|防止|避免|以前|曾经)[^,]{0,12}$/,
  /(?:没有|不会|不是|没|无)$/,
];

/** After a sign, these make it a matter of habit, comfort or history. */
const NOT_HAPPENING_AFTER = [
  /^[^,]{0,30}\b(?:last (?:month|year)|(?:months|years) ago|(?:in|over) (?:a|one|two|\d+) (?:week|month)s?)\b/,
  /^ (?:through (?:my|the) nose|in (?:this|these|that|polyester|synthetic))/,
  /^[^,]{0,8}(?:会怎样|会怎么样|会不会|有副作用|有害)|^[^,]{0,2}吗/,
];

/**
 * What to tell a shopper who describes an emergency.
 * A needless notice costs less than a missed one.
 */
export function emergencyNotice(text: string, locale: Locale): string | undefined {
  const plain = text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
  const sentences = plain.split(/[.!?。;\n]+/).map((sentence) => sentence.trim());
  if (sentences.some((sentence) => SELF_HARM.some((pattern) => pattern.test(sentence)))) {
    return NOTICES[locale].selfHarm;
  }
  return sentences.some(describesEmergency) ? NOTICES[locale].medical : undefined;
}

function describesEmergency(sentence: string): boolean {
  return MEDICAL.some((pattern) => {
    const match = pattern.exec(sentence);
    if (!match) return false;
    const before = sentence.slice(0, match.index);
    const after = sentence.slice(match.index + match[0].length);
    return (
      !NOT_HAPPENING_BEFORE.some((cue) => cue.test(before)) &&
      !NOT_HAPPENING_AFTER.some((cue) => cue.test(after))
    );
  });
}
