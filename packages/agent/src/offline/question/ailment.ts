import { anyOf, without } from "../../plain-text.ts";

// A shopper often tells what is wrong, not what they want. Of "I can't sleep well", a listing has
// only "sleep".

const NEGATION =
  "cant, cannot, can not, couldnt, dont, doesnt, didnt, isnt, arent, wasnt, werent, wont, wouldnt, havent, hasnt, shouldnt";
const ZH_BADLY =
  "(?<![好香稳够行服])得?[不没](?:太|是很|怎么|大|够)?(?:好|着|踏实|安?稳|香|够|舒服|佳|行|足|畅)(?![色锈用吃喝看意])";

/** After a verb these stay in a topic, as listings have the idiom too: "睡不着". */
export const BADLY = new RegExp(ZH_BADLY, "u");

/** These name nothing, wherever they stand. */
export const CONTRACTIONS = anyOf(`${NEGATION}, youre, theyre, thats, theres, hes, shes`);

const TELLS =
  anyOf(`(?:${NEGATION.replaceAll(", ", "|")}|not|never|barely|hardly)(?! (?:seem to )?(?:find|see|want|like|need|know|mind|you|have)\\b),
  (?:trouble|difficulty|problem|hard time)s? (?:with|[a-z]+ing), struggle, struggling,
  (?:im|i am|ive been|i have been)(?! looking| after| searching| interested| shopping| buying),
  i (?:[a-z]+ )?(?:feel|keep|sleep|wake), my [a-z]+ (?:[a-z]+ )?(?:is|are|feel|hurt|ache|keep),
  ${ZH_BADLY}, 总是, 老是, 经常, 常常, 一直`);

/** How badly, how often and since when. Elsewhere they may be a name: "Always pads", "well pump". */
const MANNER = anyOf(`never, barely, hardly,
  well(?= (?:at|in|on|lately|these|any ?more|enough|and|so|since|recently)\\b|\\W*$),
  badly, poorly, properly, soundly, easily, great, right, enough, at all, any ?more, very, too, so,
  quite,
  pretty, a (?:bit|lot|little), always, often, usually, sometimes, constantly, still, all the time,
  lately,
  recently, these days, seem, feel, feeling, keep, having, getting, trouble, difficulty, problem,
  hard time,
  struggle, struggling,
  (?<![睡吃拉走看听]得?)${ZH_BADLY}, 总是, 老是, 经常, 常常, 一直, 有[点些]儿?, 特别, 非常, 根本,
  这几天, 这段时间, 近来, 感觉`);

const CLAUSE = /[^,.?!;。]+/gu;

/** The clauses of plain text that tell of a trouble. */
export function ailmentsIn(text: string): string[] {
  return (text.match(CLAUSE) ?? []).filter((clause) => TELLS.test(clause));
}

/** The text with each trouble cut down to what it is about. */
export function withBareAilments(text: string): string {
  return text.replace(CLAUSE, (clause) => (TELLS.test(clause) ? without(clause, MANNER) : clause));
}
