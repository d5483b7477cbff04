import { same } from "../numbers/agrees.ts";
import type { Measure } from "../numbers/measures.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { amountsOf, pricesOf } from "./price-amounts.ts";

/** It is a term of "$12 + $18 = $30" or "$25 - $5 = $20", which is right and uses real prices. */
export function equationGives(sentence: Sentence, stated: Measure): boolean {
  const { text, measures, involved } = sentence;
  const amounts = measures.filter(({ dimension }) => dimension === "money");
  const sign = amounts.findIndex(({ start }) => /= ?$/.test(text.slice(0, start)));
  const [a, b, result] = amounts.slice(Math.max(sign - 2, 0), sign + 1);
  if (!a || !b || !result || ![a, b, result].includes(stated)) return false;
  const variants = involved.flatMap((product) => product.variants);
  const isPrice = (term: Measure): boolean => pricesOf(variants, term).includes(term.value);
  const operator = text.slice(a.end, b.start).trim();
  if (operator === "+") return same(a.value + b.value, result.value) && isPrice(a) && isPrice(b);
  if (operator !== "-" || !same(a.value - b.value, result.value)) return false;
  const isMarkdown = sentence
    .subjectOf(result)
    .holdsSurely((product) =>
      product.variants.some(
        ({ price, regularPrice }) =>
          amountsOf([regularPrice], a).includes(a.value) &&
          amountsOf([price], a).some((one) => one === b.value || one === result.value),
      ),
    );
  return isMarkdown || (sentence.mentions.length !== 1 && isPrice(a) && isPrice(b));
}
