import { GREETING, PLEASANTRY, THANKS } from "../offline/question/cues.ts";
import { anyOf, plain, without } from "../plain-text.ts";
import { quotablePartsOf, readStatements } from "../profile/statements.ts";
import { type Digest, digestOf, type Heading } from "./digest.ts";
import type { Exchange } from "./exchange.ts";

const REJECTS =
  anyOf(`too (?:expensive|pricey|big|large|small|strong|sweet), not (?:that|this|those|these),
  (?:dont|do not) (?:want|like), no thanks, something else, anything else, cheaper, rule out,
  太[贵大小甜], 不要, 不想要, 不喜欢, 不合适, 算了, 换[一个], 别的, 便宜[点些]`);
const DECIDES =
  anyOf(`ill (?:take|go|get|buy|try|order), i will (?:take|go|get|buy), decided, going with,
  lets go with, i (?:bought|ordered|chose), 就[要买选这它], 决定, [买选定]了, 下单了`);
const NEEDS =
  anyOf(`need, want, looking for, prefer, budget, help with, recommend, for my, under, i(?!s),
  im, my, 需要, 想, 找, 预算, 推荐, 喜欢, 以内, 我`);

/** The shopper's sentences that are worth keeping, each under its heading. */
export function sortSentences(exchange: Exchange): { heading: Heading; text: string }[] {
  const { question, reply, offersPerson, staff = [] } = exchange;
  const health = readStatements(question).map(({ quote }) => quote);
  const isOpen = staff.length === 0 && (reply === null || offersPerson);
  const headingOf = (sentence: string): Heading | undefined => {
    const words = plain(sentence);
    if (health.includes(sentence)) return "health";
    if (!/[\p{L}\p{N}]/u.test(without(words, GREETING, THANKS, PLEASANTRY))) return undefined;
    if (DECIDES.test(words)) return "decisions";
    if (isOpen) return "questions";
    if (REJECTS.test(words)) return "products";
    return NEEDS.test(words) ? "needs" : undefined;
  };
  return quotablePartsOf(question).flatMap((text) => {
    const heading = headingOf(text);
    return heading ? [{ heading, text }] : [];
  });
}

/** A digest in the shopper's own words, with no model. */
export function digestByRules(exchanges: Exchange[]): Digest {
  const digest = digestOf(() => []);
  const seen = new Set<string>();
  let lastShown = "";

  for (const exchange of exchanges) {
    const { turn, cards, staff = [] } = exchange;
    const add = (heading: Heading, line: string): void => {
      if (!seen.has(line)) digest[heading].push(`#${turn} ${line}`);
      seen.add(line);
    };
    for (const { heading, text } of sortSentences(exchange)) {
      const isOfCards = lastShown && (heading === "decisions" || heading === "products");
      add(heading, JSON.stringify(text) + (isOfCards ? ` (on seeing ${lastShown})` : ""));
    }
    for (const text of staff) add("decisions", `Staff: ${JSON.stringify(text)}`);
    if (cards.length > 0) {
      lastShown = cards.map(({ title }) => title).join("; ");
      add("products", `Shown: ${lastShown}`);
    }
  }
  return digest;
}
