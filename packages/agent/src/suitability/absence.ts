import { anyOf, everyMatch } from "../plain-text.ts";

const OPENS_LIST = anyOf(`without, alternative to, instead of, rather than, free (?:of|from),
  (?:not|doesnt|dont) contain, contains no,
  not (?:made|manufactured|formulated) with, 不含有?, 不是用, 未添加, 不添加, 无添加`);
const ENDS_LIST = anyOf(`contain, containing, with, from, but, however, except, made, trace, may,
  含, 但, 来源, 来自, 可能`);
const DIRECTLY_BEFORE = /(?:\b(?:no|non|zero)[ -](?:added )?(?:[a-z]+ (?:or|and) )?|[无零不])$/u;
const DIRECTLY_AFTER = /^(?:[ -]?(?:and|&) [a-z]+)?[ -]?free\b(?!:? (?:no|false)\b)/;
/** "An option other than fish oil". */
const OTHER_THAN = /^.{0,2}(?:之外|的替代)/u;
const DOUBT = anyOf(
  "not(?! contain| made| manufactured| formulated), isnt, cannot, 无法, 不能保证, 并非",
);
/** An item of a list is shorter. */
const LONGEST_ITEM = 28;

/**
 * Whether plain text names a substance only to say that it is absent. One cell often does both, as
 * in "Contains soy. Made without milk", so each mention is judged by the words that govern it.
 */
export function isAbsent(text: string, mention: RegExpExecArray): boolean {
  const head =
    text
      .slice(0, mention.index)
      .split(/[.;。|\n]/)
      .at(-1) ?? "";
  const tail = text.slice(mention.index + mention[0].length).split(/[.;。|\n]/)[0] ?? "";
  if (DOUBT.test(head) || /无法确认/.test(tail)) return false;
  if (DIRECTLY_BEFORE.test(head) || DIRECTLY_AFTER.test(tail) || OTHER_THAN.test(tail)) return true;

  const opening = everyMatch(head, OPENS_LIST).at(-1);
  if (!opening) return false;
  const list = head.slice(opening.index + opening[0].length).replace(/^ the /, "");
  // "Without fillers, this whey mixes well" goes on to something else.
  const items = list.split(/[,、]/);
  return (
    !ENDS_LIST.test(list) &&
    !/\b(?:this|our|the|it)\b/.test(list) &&
    items.every((item) => item.length <= LONGEST_ITEM)
  );
}
