import { agrees } from "../numbers/agrees.ts";
import { isIntake } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { readQuantities } from "../numbers/quantities.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { PER_PACK } from "../words/money.ts";
import { MATTERS, ORDER_AMOUNTS } from "../words/records.ts";
import { CODE_NAME, type Entry, type Field } from "./entries.ts";

const COUNTS = ["number", "pack", "piece"];
const COUNT_NAME = /quantity|qty|count\b(?<!discount)|stock|available|units|数量|库存/;
const MONEY_NAME = /amount|total|price|cost|fee|refund|paid|balance|tax|[额价费]/;
const PRICE_NAME = /price|(?:item|line|product)s? .*(?:amount|total|cost)|单价|售价/;
/** An amount for one of these is no other's, in the field's name and in the reply alike. */
const PURPOSES = [/refund|back|退/, /shipping|postage|delivery (?:fee|cost)|[运邮]费/, /\btax|税/];

/** A record gives this amount or count, in the sense in which the sentence uses it. */
export function recordGives(sentence: Sentence, stated: Measure): boolean {
  if (isIntake(stated) && stated.dimension !== "money" && stated.dimension !== "number")
    return false;
  return sentence.entriesAt(stated.start).some((entry) => {
    const counts = entry.fields.filter(({ name }) => /(?:quantity|qty|数量)$/.test(name));
    const pieces = counts.reduce((sum, { value }) => sum + Number(value), 0);
    const isCount = COUNTS.includes(stated.dimension);
    return (
      (isCount && pieces > 0 && stated.value === pieces) ||
      entry.fields.some((field) => gives(entry, field, sentence, stated))
    );
  });
}

function gives(entry: Entry, field: Field, sentence: Sentence, stated: Measure): boolean {
  const { name, text } = field;
  return readQuantities(text).some((source) => {
    const value = /cents|minor/.test(name) ? source.value / 100 : source.value;
    const isMoney =
      source.dimension === "money" || (MONEY_NAME.test(name) && !COUNT_NAME.test(name));
    if (stated.dimension !== "money") {
      const isBare = source.dimension === "number" && source.text === text;
      if (!isBare) return source.dimension === stated.dimension && agrees(stated, value);
      // A bare number counts things, unless its name ends in a unit, as "transit days" does.
      const [unit] = readQuantities(`1 ${name.split(" ").at(-1)}`);
      const isUnitNamed =
        COUNTS.includes(stated.dimension) ||
        (unit?.dimension === stated.dimension && unit.factor === stated.factor);
      return !isMoney && isUnitNamed && value === stated.value / stated.factor;
    }
    const mayBeMoney =
      isMoney || (source.text === text && !COUNT_NAME.test(name) && !CODE_NAME.test(name));
    const currencies = source.currencies ?? currenciesOf(entry);
    const isOtherCurrency =
      currencies.length > 0 && stated.currencies?.every((one) => !currencies.includes(one));
    return (
      mayBeMoney &&
      agrees(stated, value) &&
      !isOtherCurrency &&
      fitsRole(entry, field, sentence, stated)
    );
  });
}

function currenciesOf({ fields }: Entry): string[] {
  return fields
    .filter(({ name }) => /currency|币/.test(name))
    .map(({ text }) => text.toUpperCase());
}

/** An order's total is no refund, and no product's price. */
function fitsRole(entry: Entry, { name }: Field, sentence: Sentence, stated: Measure): boolean {
  const { text, plain, clauses, mentions, cited, discourse } = sentence;
  const clause = clauses.at(stated.start);
  const isPurposeKept = PURPOSES.every((purpose) =>
    purpose.test(name)
      ? purpose.test(`${discourse.question} ${discourse.previous} ${text}`) ||
        /^\W*amount:/.test(text)
      : !purpose.test(clause.text) ||
        /total|共|总/.test(clause.text) ||
        purpose.test(entry.tool) ||
        !entry.fields.some((other) => purpose.test(other.name) && /^\d/.test(other.text)),
  );
  if (!isPurposeKept) return false;
  const isLabelled = plain.slice(clause.start, stated.start).includes(name.split(" ").at(-1) ?? "");
  if (PRICE_NAME.test(name) && !/total price/.test(name))
    return !/order total|订单总/.test(clause.text);
  if (PER_PACK.in(clause.text)) return false;
  if (isLabelled || ORDER_AMOUNTS.in(clause.text)) return true;
  const namesProduct = [...mentions, ...cited.texts].some(
    ({ start }) => start < stated.end && start >= clause.start,
  );
  const isOnRecord = cited.codes.length > 0 || MATTERS.words.in(`${discourse.question} ${text}`);
  return isOnRecord && !namesProduct && !/price|costs|售价|价格|卖/.test(clause.text);
}
