import type { PhraseRule } from "@askshelf/protocol";
import { hasHan, plain } from "../plain-text.ts";
import { type EndedTurn, ownWordsOf } from "./ended-turn.ts";
import { languageShownBy } from "./reply-language.ts";

/** The shop's phrases of this type that the reply gets wrong. */
export function brokenPhrases(
  turn: EndedTurn,
  rules: PhraseRule[],
  type: PhraseRule["type"],
): string[] {
  const ofType = rules.filter((rule) => rule.type === type);
  if (!turn.reply || ofType.length === 0) return [];
  const [question, reply] = [comparable(turn.question), comparable(turn.reply.text)];
  const language = languageShownBy(ownWordsOf(turn));

  return ofType
    .filter(({ when }) => !when || says(question, when) || says(reply, when))
    .map(({ phrase }) => phrase)
    .filter((phrase) => {
      if (type === "must_not_say") return says(reply, phrase);
      // A shop with two languages gives a phrase for each.
      const isForOthers = language && (language === "zh") !== hasHan(phrase);
      return !isForOthers && !says(reply, phrase);
    });
}

function comparable(text: string): string {
  return plain(text)
    .replace(/[*_`\\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** In whole words, so that "cure" is not found in "secure". */
function says(text: string, phrase: string): boolean {
  const literal = comparable(phrase).replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
  const edge = "(?:(?<![a-z0-9])|(?![a-z0-9]))";
  return literal !== "" && new RegExp(`${edge}${literal}${edge}`).test(text);
}
