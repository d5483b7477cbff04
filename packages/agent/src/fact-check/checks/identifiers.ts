import type { Product } from "@askshelf/protocol";
import { CODE, codesIn, labelEndBefore } from "../subjects/codes.ts";
import { cached, says } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { variantsAt } from "../subjects/variants.ts";
import { extractLinks, LINK_MARK, linkKey } from "../text/links.ts";
import { normalize } from "../text/normalize.ts";
import type { Evidence, Fault } from "../types.ts";
import { CODE_LABELS } from "../words/money.ts";

/** Letters and then several digits, as in "CGN-01033", are a code even with no label. */
const CODE_SHAPE = /^(?!rs|usd|inr|cny|rmb|eur|gbp)[a-z]{2,6}-?\d{4}/;

const keysIn = (text: string): string[] => extractLinks(text).links.map(linkKey);

const linksOf = cached(({ title, brand, description, specs, cautions }: Product): string[] =>
  keysIn([title, brand, description, ...specs.map(({ value }) => value), ...cautions].join("\n")),
);

const shopLinks = cached(({ passages, products, records = [] }: Evidence): string[] => {
  const pages = [...passages, ...products].flatMap(({ url }) => (url ? [linkKey(url)] : []));
  const homes = pages.map((page) => page.split("/")[0] ?? "");
  const recorded = keysIn(JSON.stringify(records.map(({ data }) => data)).replaceAll("\\n", " "));
  return [
    ...homes,
    ...recorded,
    ...passages.flatMap(({ url, text }) => [linkKey(url), ...keysIn(text)]),
  ];
});

export function* checkLinks(sentence: Sentence): Iterable<Fault> {
  let at = -1;
  for (const link of sentence.links) {
    at = sentence.plain.indexOf(LINK_MARK, at + 1);
    const key = linkKey(link);
    const subject = sentence.subjectOf({ start: at, end: at + 1 });
    const isOwn = (product: Product): boolean =>
      [product.url, product.image].some((own) => own && linkKey(own) === key) ||
      linksOf(product).includes(key);
    if (subject.products.some(isOwn) || shopLinks(sentence.discourse.evidence).includes(key))
      continue;
    const url = subject.products.length === 1 && subject.products[0]?.url;
    const reason = `No tool gave the link ${link} for ${subject.name}${url ? `; its page is ${url}` : ""}.`;
    yield { kind: "link", at, reason };
  }
}

export function* checkCodes(sentence: Sentence): Iterable<Fault> {
  const { text, discourse, clauses } = sentence;
  for (const { 0: code, index: start } of codesIn(text)) {
    if (code.length < 4) continue;
    const span = { start, end: start + code.length };
    const labelEnd = labelEndBefore(text, start);
    const isSku =
      CODE_LABELS.endsAt(text, labelEnd) ||
      CODE_SHAPE.test(code) ||
      (code.length >= 6 &&
        discourse.products.some(({ variants }) =>
          variants.some(({ sku }) => sku?.toLowerCase() === code),
        ));
    if (!isSku) continue;
    const subject = sentence.subjectOf(span);
    const isOwn = (product: Product): boolean =>
      variantsAt(sentence, span, product).some(
        ({ sku }) => sku && normalize(sku).match(CODE)?.includes(code),
      ) ||
      product.id.toLowerCase() === code ||
      says(product, code);
    const isIn = ({ text }: { text: string }): boolean => text.includes(code);
    if (subject.holds(isOwn) || discourse.policy.some(isIn)) continue;
    if (discourse.shopper.some(isIn) && !(subject.isExplicit && clauses.asserts(span))) continue;
    const skus = subject.products.flatMap(({ variants }) =>
      variants.flatMap(({ sku }) => sku ?? []),
    );
    const given = skus[0] ? `; the catalog gives ${skus.slice(0, 4).join(", ")}` : "";
    const reason = `No tool gave the code "${code}" for ${subject.name}${given}.`;
    yield { kind: "sku", at: start, reason };
  }
}
