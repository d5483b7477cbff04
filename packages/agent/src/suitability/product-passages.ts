import { anyOf, hasHan, plain } from "../plain-text.ts";
import type { ProductDetail } from "../tools/product-views.ts";
import type { Passage } from "../tools/shelf.ts";

/** A longer spec or caution is a page pasted into one cell, and is read by the sentence. */
const LONGEST_WHOLE = 240;
const SENTENCE_END = /(?<=[。！？\n])|(?<=[.!?])\s+(?=[^a-z\d])|(?<=\p{sc=Han}) (?=\p{sc=Han}{4})/u;

const CURE =
  anyOf(`cure, cured, curing, heals, treats? (?:for )?[a-z]+(?:ia|is|es|ion), treatment of,
  治疗, 治愈, 根治, 治好`);
const DISCLAIMER = anyOf("not, cannot, 不能, 不可, 不用于, 不是, 代替, 替代");

/** A spec is written "name: value". */
export function toPassage(text: string): Passage {
  const [, label, value] = /^([^:：.,!?。]{1,40}): +(.+)$/su.exec(text) ?? [];
  return label && value ? { label, text: value } : { label: null, text };
}

/** The reverse of `toPassage`, with the colon of the label's script. */
export function withLabel({ label, text }: Passage): string {
  return label ? `${label}${hasHan(label) ? "：" : ": "}${text}` : text;
}

/** What may be quoted of a product. A shop's claim of a cure is not repeated. */
export function passagesOf(product: ProductDetail): Passage[] {
  const specs = (product.specs ?? [])
    .map(toPassage)
    .flatMap(({ label, text }) =>
      text.length <= LONGEST_WHOLE
        ? { label, text }
        : sentencesOf(text).map((text) => ({ label, text })),
    );
  const prose = [...(product.cautions ?? []), ...sentencesOf(wholePartOf(product.description))];
  return [...specs, ...prose.map((text) => ({ label: null, text }))].filter(
    ({ text }) => !CURE.test(plain(text)) || DISCLAIMER.test(plain(text)),
  );
}

export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** Half a sentence can say the opposite of the whole. */
function wholePartOf(description = ""): string {
  return description.replace(/[^.!?。！？\n]*… \[cut\]$/, "");
}
