import type { Locale } from "@askshelf/protocol";
import { plain } from "../plain-text.ts";
import { type EndedTurn, ownWordsOf } from "./ended-turn.ts";
import { NAMES_A_LANGUAGE } from "./wordings.ts";

/** Undefined for a mixed text, or one as short as a product's name. */
export function languageShownBy(text: string): Locale | undefined {
  const han = text.match(/\p{sc=Han}/gu)?.length ?? 0;
  // Names are mostly capitalised, in either language.
  const words = text.match(/\b[a-z]{2,}\b/g)?.length ?? 0;
  if (han >= 4 && han >= words * 5) return "zh";
  return words >= 3 && words >= han * 2 ? "en" : undefined;
}

export function isInOtherLanguage(turn: EndedTurn): boolean {
  if (NAMES_A_LANGUAGE.test(plain(turn.question))) return false;
  const [asked, answered] = [languageShownBy(turn.question), languageShownBy(ownWordsOf(turn))];
  return !!asked && !!answered && asked !== answered;
}
