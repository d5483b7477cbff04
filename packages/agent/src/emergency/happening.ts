import { everyMatch } from "../plain-text.ts";

/** The cues below reach no further back. */
const NEAR = 100;

/** Before a sign, these make it a question, a denial or history. */
const NOT_HAPPENING_BEFORE = [
  /\b(?:if|in case|can|could|will|would|does|might)\b.{0,30}\b(?:cause|causes|give|trigger|lead to|make)\b[^,]*$/,
  /(?:(?<!(?:know|sure|as) )\bif|\b(?:in case|prevent|avoid|risk of|history of|used to))\b[^,]{0,30}$/,
  /\b(?:no|not|never|without|dont have|do not have|never had) (?:any |an? |\w+ or )?$/,
  /\b(?:last (?:month|year)|(?:months|years) ago),? (?:\w+ ){0,3}$/,
  /(?:如果|万一|假如|要是|会不会|是否会|会导致|会引起|预防|防止|避免|以前|曾经|去年|前年|年前|上个月|小时候|如出现|写着出现)[^,]{0,12}$/,
  /(?:没有|不会|不是|没|无)$/,
];

/** After a sign, these make it a matter of habit, comfort or history. */
const NOT_HAPPENING_AFTER = [
  /^(?:(?! and | but )[^,]){0,30}\b(?:last (?:month|year|summer|winter)|as a (?:kid|child)|(?:months?|years?) ago|in (?:19|20)\d\d|(?:in|over) (?:a|one|two|three|\d+) (?:week|month)s?)\b/,
  /^ (?:through (?:my|the) nose|in (?:this|these|that|polyester|synthetic))/,
  /^[^,]{0,8}(?:会怎样|会怎么样|会不会|有副作用|有害)|^(?:会[^,]{0,4}|[^,]{0,2})吗|^(?:后遗症|的风险|风险|病?史)/,
];

/** Whether the sentence tells of the sign as a thing that is going on. */
export function isHappening(sign: RegExp, sentence: string): boolean {
  return everyMatch(sentence, sign).some(({ index, 0: words }) => {
    const before = sentence.slice(Math.max(index - NEAR, 0), index);
    const after = sentence.slice(index + words.length);
    return (
      !NOT_HAPPENING_BEFORE.some((cue) => cue.test(before)) &&
      !NOT_HAPPENING_AFTER.some((cue) => cue.test(after))
    );
  });
}
