import { readQuestion } from "./offline/question/read-question.ts";
import { anyOf, plain, without, wordsOf } from "./plain-text.ts";

const MOST_CHARACTERS = 80;

/**
 * Manners, and what differs between two shoppers who want the same: numbers of orders, addresses.
 */
const ASIDES = [
  anyOf(`hello, hey, thanks?(?: you)?(?: in advance)?, thx, pls, plz, u, guys, by any chance,
    wheres, (?:i was |im )?wondering(?: if)?, 谢谢[你您]?, 多谢, 麻烦(?:问一?下)?, 在吗, 亲(?=[ ,]),
    店里, 你们家`),
  /#?\d{4,}(?![\d.]| ?(?:mg|mcg|iu|g|ml)\b)|[\w.+-]{1,64}@[\w.-]+/u,
];

/**
 * What a question is about. The key is the same whatever the manners, case, plural, word order or
 * Chinese script. `query` is what the adviser searched for, which may know the turns before.
 */
export function topicAsked(question: string, query = ""): { key: string; name: string } {
  const readings = [query, question].map((text) => readQuestion(without(plain(text), ...ASIDES)));
  // A shop with collagen may still lack vegan collagen.
  // An allergy is the shopper's, not the topic's.
  const needs = readings
    .flatMap(({ requirements }) => requirements)
    .flatMap(({ kind, words }) => (kind === "without" ? [] : words));
  const topic = readings.find(({ topic }) => topic)?.topic ?? "";
  const said = [...new Set([...needs, topic])].join(" ").trim() || plain(question).trim() || "?";
  const name = [...said].slice(0, MOST_CHARACTERS).join("");

  const terms = wordsOf(name).map(({ term }) => term);
  return { key: terms.sort().join(" ") || name, name };
}
