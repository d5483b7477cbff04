import { anyOf, plain } from "../offline/text.ts";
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

/** A digest in the shopper's own words, with no model. */
export function digestByRules(exchanges: Exchange[]): Digest {
  const digest = digestOf(() => []);
  const seen = new Set<string>();
  let lastShown = "";

  for (const { turn, question, reply, cards, offersPerson, staff = [] } of exchanges) {
    const add = (heading: Heading, line: string): void => {
      if (!seen.has(line)) digest[heading].push(`#${turn} ${line}`);
      seen.add(line);
    };
    const health = readStatements(question).map(({ quote }) => quote);
    const isOpen = staff.length === 0 && (reply === null || offersPerson);

    for (const sentence of quotablePartsOf(question)) {
      const words = plain(sentence);
      const quote = JSON.stringify(sentence);
      if (health.includes(sentence)) add("health", quote);
      else if (DECIDES.test(words)) add("decisions", `${quote} ${lastShown}`.trim());
      else if (lastShown && REJECTS.test(words)) add("products", `Rejected: ${quote} ${lastShown}`);
      else if (isOpen) add("questions", quote);
      else if (NEEDS.test(words)) add("needs", quote);
    }
    for (const text of staff) add("decisions", `Staff: ${JSON.stringify(text)}`);
    if (cards.length > 0) {
      const titles = cards.map(({ title }) => title).join("; ");
      add("products", `Shown: ${titles}`);
      lastShown = `(after: ${titles})`;
    }
  }
  return digest;
}
