import { anyOf, everyMatch } from "../../plain-text.ts";
import type { Mention } from "./mention.ts";
import { type Person, personIn } from "./persons.ts";

export interface Stance {
  about: Person;
  holds: boolean;
}

const BOUNDARY =
  /[,;:。(]| - |\b(?:and|but|so|though|although|because|plus)\b|但是?|不过(?!敏)|而且|并且|因为|所以/u;
/** The clause supposes, asks or reports. */
const UNREAL = anyOf(`what if, whether, (?:know|sure|wonder|wondering|tell|check|see) if, suppose,
  imagine, pretend, hypothetically, in case, if i (?:were|was|had|get|got|became|become|ever|start),
  (?:am|do|could|can|should|will|would|might|may|did) i(?! (?:[a-z]+ ){1,6}(?:if|while|when|with|as|since) ),
  you (?:said|think|say|assume), (?:never|didnt) (?:said|say),
  (?:want|plan|planning|hope|going|like) to,
  如果, 假如, 假设, 要是, 万一, 是不是, 是否, 会不会, 有没有, 不知道, 不确定, 你说, 以后, 打算,
  担心, 怕, 防止, 预防`);
/** The mention describes a product or its users. */
const OF_A_PRODUCT =
  anyOf(`for, about, against, during, safe, suitable, cause, treat, help, prevent,
  contain, question, 适合, 适用, 针对, 引起, 导致, 治, 缓解, 推荐, 买, 找, 想要, 这[个款种],
  了解, 关于, 想(?:咨询|问|看|知道)`);
const OF_A_GROUP = /^[^,]{0,8}?(?:的人|人群|者(?!$|[,。了]))/u;
const STATE =
  anyOf(`im, am, are, is, be, been, being, have, ive, has, got, developed, diagnosed, suffer,
  suffering, as (?:an?|someone|somebody), my, went, follow, gave, had, stopped, still, currently,
  我, 本人, 作为, 身为, 有, 是, 得了, 患, 确诊, 查出, 正?在, 处于`);
const SEEKING = anyOf(
  `looking, searching, shopping, buying, want, need, after, prefer, like,
  interested`,
);
const NEGATION =
  anyOf(`not(?! only| just| sure), no, never, dont, doesnt, isnt, arent, havent, wasnt,
  neither, used to, outgrew, outgrown, stopped, quit, finished, (?:gave|given) up,
  不(?![仅但光只太少小错好舒]|过(?!敏)), 没, 无, 未, 并非`);
/** "…, but not any more". */
const TAKEN_BACK =
  /\b(?:but|though)(?: it)?(?: turns out| now| actually)* (?:(?:im|i am) not(?: now| any ?more)?|not (?:now|any ?more)|no longer|(?:i |ive |i have )?(?:outgrew|outgrown|grew out of|stopped)(?: it| that)?)\W*$|(?:现在|后来|如今)(?:已经)?(?:好了|不了|没事了?|不过敏了|不会了)/u;
/** "I have outgrown my egg allergy": the denial stands before the word for the person. */
const LEFT_BEHIND = /(?<!(?:not|never|nt) )\b(?:outgrew|outgrown|(?:grew|grown) out of) my [^,]*$/;
/** A state said with no verb: "nut allergy here", "pregnant and tired". */
const LABEL =
  /^veg(?:an|etarian) here\b|^[a-z ]*?(?:allergy|allergies|intolerant|pregnant|breastfeeding|diabetic)(?:(?: here)?(?:[,.!]|$)| (?:and|with|so|my) (?!.*\b(?:wom[ae]n|mothers|m[ou]ms|people)\b))/;
const OWN_BABY =
  /^(?:my (?:baby|son|daughter) (?:is|has been|was)\b|(?:我家?的?)?(?:宝宝|孩子|娃))[^,的]{0,8}$/u;
const PAST = /\b(?:was|were)(?: [a-z]+ly)? $/;
const ASKS = /^(?:is|are|does|do|can|which|what|any|anything|will|would|how)\b/;
const ASKS_IN_GENERAL = /^[^,]*(?:(?:什么|哪些|啥)(?:症状|表现|原因|意思)|是什么|怎么回事)/u;

/** Whose fact it is and whether it holds; undefined if the sentence does not state it. */
export function stanceOn(sentence: string, mention: Mention, usual: Person): Stance | undefined {
  const head = sentence.slice(0, mention.at);
  const tail = sentence.slice(mention.at);
  const clause = head.split(BOUNDARY).at(-1) ?? "";
  const speaker = personIn(head);
  const lead = head.slice(Math.max(speaker?.end ?? 0, head.length - clause.length));
  const isChinese = /\p{sc=Han}/u.test(tail.slice(0, 2) + lead);

  if (UNREAL.test(clause) || OF_A_PRODUCT.test(lead.replace(/^.*对(?:这个$)?/u, ""))) {
    return undefined;
  }
  if (!speaker && (ASKS.test(sentence) || ASKS_IN_GENERAL.test(tail))) return undefined;
  if (lead.includes("会") && /^过敏[吗么]/u.test(tail)) return undefined;
  if (isChinese && OF_A_GROUP.test(tail) && !/我是|本人是|[作身]为/u.test(clause)) return undefined;
  if (mention.needsState && !isState(head, clause, tail)) return undefined;

  // A baby's birth or weaning is news of its mother.
  const isOfOwnBaby = mention.kind === "pregnancy" && mention.denies && OWN_BABY.test(head);
  const about = isOfOwnBaby ? usual : (speaker?.person ?? usual);
  if (TAKEN_BACK.test(tail) || LEFT_BEHIND.test(clause)) return { about, holds: false };
  if (mention.kind === "pregnancy" && PAST.test(lead) && !/found out/.test(head)) return undefined;
  // "I can't eat soy" has its negation in the mention itself, which starts after the lead.
  const negations = everyMatch(lead, NEGATION).length + (mention.denies ? 1 : 0);
  if (negations % 2 === 0) return { about, holds: true };
  // Someone who asks "我能不吃华法林吗" has not stopped.
  return /^[^,]*[?吗]/u.test(tail) ? undefined : { about, holds: false };
}

/** The clause says what someone is or has, or goes on from one that does, or is a bare label. */
function isState(head: string, clause: string, tail: string): boolean {
  if (/\bmy $/.test(clause)) return true;
  if (SEEKING.test(clause)) return false;
  if (STATE.test(clause) || /^(?:gave|given|had|weaned|miscarried|breastfeed )/.test(tail)) {
    return !/有[^,]*的[^,]*[吗么]|有(?:什么|哪些)/u.test(clause + tail.split(",")[0]);
  }
  const opening = head.split(BOUNDARY).findLast((part) => STATE.test(part) || SEEKING.test(part));
  if (opening !== undefined) return !SEEKING.test(opening) && !OF_A_PRODUCT.test(opening);
  return clause.trim().split(" ").length <= 3 && LABEL.test(tail);
}
