/**
 * Matches the parts in order within one sentence of plain text, which has no apostrophes or
 * Traditional characters. A number is the widest gap between two parts.
 */
export function sign(...parts: (string | number)[]): RegExp {
  const source = parts.map((part) => (typeof part === "number" ? `.{0,${part}}?` : `(?:${part})`));
  return new RegExp(source.join(""), "u");
}

/** Two things that are told in either order. */
export function together(first: string, second: string, gap: number): RegExp {
  return sign(`${sign(first, gap, second).source}|${sign(second, gap, first).source}`);
}

export const CANNOT =
  "\\b(?:cant|cannot|can not|can barely|can hardly|unable to|not able to|struggling to)";

export const CHILD =
  "\\b(?:child|children|kids?|(?:grand)?(?:son|daughter)|teen(?:ager)?|toddler|baby|infant|boy|girl|little one|niece|nephew|(?:year|yr|month)s?.old|\\d ?yo)\\b";
export const SOMEONE = `${CHILD}|\\b(?:s?hes?|someone|husband|wife|partner|mom|mum|dad|(?:grand)?(?:mother|father)|grand[mp]a|brother|sister|(?:boy|girl)?friend|roommate)\\b`;

export const ZH_CHILD = "孩子|小孩|宝宝|儿子|女儿|闺女|孙[子女]|婴儿|小朋友|娃";
export const ZH_SOMEONE = `${ZH_CHILD}|[他她爸妈]|老[公婆人伴]|[父母]亲|爷爷|奶奶|外[公婆]|姥[姥爷]|朋友|室友`;
