import { respell } from "../person/respell.ts";
import { anyOf, plain, without } from "../plain-text.ts";
import { FILE, KIND_OF } from "./signals/wish.ts";

const MENDED = `complaint complain claim reclamation against customer consumer refund payment
  charged twice arrived received damaged broken delivery delivered parcel package
  order ordered nothing tracking missing ridiculous disappointed wrong still waiting
  service problem issue with`;
/** Words that are one slip from those, and the short ones that get stuck to them. */
const KEPT = `compliant complains complaints claims changed charger charge charges arrive arrives
  receive receiver receives damage deliver delivers older border orders packaged
  wanting writing washing bordered noting stall skill stile mixing fine five fill made
  male wish width issues problems tissue a an to i my help`;
const KNOWN = new Set([...FILE.split("|"), ...`${MENDED} ${KEPT}`.split(/\s+/)]);

/** One spelling for each, so that the word lists need no other. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(has|have|did|does|do|is|was|are|were|could) not\b/g, "$1nt"],
  // "发货没" asks, and "还没" denies.
  [/(?:(?<=\p{sc=Han})(?<![还都也直就并是本全])没|(?<=了)没有)(?=[?。]*$)/gu, "吗"],
  [/\b(?:can ?not)\b/g, "cant"],
  [/\bwill not\b/g, "wont"],
  [/\b(?:u|ya|yall)\b/g, "you"],
  [/\by?ur\b/g, "your"],
  [/(?<![a-z])wks?\b/g, "weeks"],
  [/(?<![a-z])hrs?\b/g, "hours"],
  [/(?<![a-z])mins?\b/g, "minutes"],
  // An address is no delivery.
  [/\b(?:delivery|shipping) address/g, "address"],
  // A space between Chinese words stands for a comma.
  [/(?<=\p{sc=Han}) +(?=\p{sc=Han})/gu, ","],
];

/** From these words on, a sentence supposes, or reports what happened to others. */
const SUPPOSING =
  anyOf(`what if, what happens, what (?:do|should) i do (?:if|when), in case, in the event,
  suppose(?!d| to), ^(?:and |but |so )?if (?:my|the|it|an?|they|i (?:get|receive|am|was)),
  (?:has|have|did|does) (?:any ?(?:one|body)|others|people),
  (?:review|reviewer|people|others|customer|someone|friend)s? (?:\\w+ )?(?:say|said|mention|mentioned|report|reported|wrote),
  i (?:heard|read)(?! nothing),
  (?:如果|万一|要是|假如|假设)(?!再|还|今天|你们?[再还不]|不), [^,]{0,30}的话, 会不会, 听说, 有人说,
  评[论价][里区]?[有说]`);

/** The part of a sentence that asks, doubts or denies. */
const NOT_ASSERTED = [
  new RegExp(`${SUPPOSING.source}.*`, "u"),
  /\b(?:if|unless|whether|worried|afraid|hope|make sure|will i|would i)\b[^,]*/u,
  /(?<=^|, ?)(?:does|do|will|is|are) (?:it|they|these|the|you)\b[^,]*/u,
  anyOf(`(?:dont|didnt|not) (?:want|wish|need|mean|like|trying|going|here) to (?:complain|(?:${FILE}) ${KIND_OF}(?:complaint|claim)),
    (?:no|without|never had) (?:an? |any )?(?:problem|issue|trouble|error)s? with \\w+(?: payment)?,
    (?:nothing|none)(?: of \\w+)? (?:was |is |arrived |came )?(?:broken|damaged|missing|wrong),
    (?:not|never|wasnt|isnt|no|doesnt|wont|dont) (?:arrived? |been |get )?(?:broken|damaged|leak|leaking|expired|missing|late|charged twice),
    (?:for|with) (?:my |a )?(?:damaged|broken|cracked) (?:hair|skin|nail|heel|lip|bone),
    (?<!为什么|怎么)(?:不是|不想|不用|不要|没有?)(?:要|来|想)?投诉,
    (?:没有?|不会?|防)(?:任何|容易)?(?:破损|损坏|过期|质量问题|发错|少发|漏[水液]?|掉色|起球), 不差,
    [别不]要?[发寄送]错,
    (?:会|容易)[^,]{0,12}[吗么], (?:多久|几天|时候)[会能][^,]*,
    [^,]{0,20}(?:包赔|包退|包换|承担)[^,]{0,10}[吗么], (?:是不是|有没有|怕|担心)[^,]*`),
];

/** A message in plain text. Its sentences run on, as a grievance may span two. */
export interface Reading {
  /** One sentence, with a question mark. */
  isLoneQuestion: boolean;
  /** Whether the words are anywhere in it. */
  has(words: RegExp): boolean;
  /** Whether they are in what the shopper states as their own experience. */
  states(words: RegExp): boolean;
}

export function readingOf(message: string): Reading {
  const text = SPELLINGS.reduce((rest, [from, to]) => rest.replace(from, to), plain(message));
  const sentences = text
    .split(/[?!;。\n]+|\.(?!\d)/u)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim());
  const whole = sentences.filter(Boolean).join(", ");
  const stated = sentences
    .map((sentence) => without(sentence, ...NOT_ASSERTED).trim())
    .filter(Boolean)
    .join(", ");
  const respelt = respell(stated, KNOWN).replace(/ (?=[,.])/g, "");
  return {
    isLoneQuestion: /^[^.!?。]+\?+\s*$/u.test(text),
    has: (words) => words.test(whole),
    states: (words) => words.test(stated) || (respelt !== stated && words.test(respelt)),
  };
}
