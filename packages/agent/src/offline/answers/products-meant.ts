import { anyOf, holds, plain, termsOf, without, wordsOf } from "../../plain-text.ts";
import type { ProductSummary } from "../../tools/product-views.ts";
import { shortName } from "../markdown.ts";
import { FORMS } from "../passages/aspects.ts";
import { COLOUR, isColour } from "../question/colours.ts";
import * as cues from "../question/cues.ts";
import type { Question } from "../question/read-question.ts";
import type { Situation } from "../situation.ts";

const OPEN_QUESTION = anyOf(
  "^(?:and |so )?(?:how|when|where|why)(?! about), 怎么, 如何, 多少, 为什么",
);
const ABOUT_THESE = anyOf(
  "they, them, these, those, both, all (?:three|four), each, which (?:one|of|is|has|are), 它们, [这那](?:些|[两三四几][个款]), 都, 哪一?[个款]",
);
/** "有鱼油吗" has the form of a question, and is a search. */
const HAVE_YOU = anyOf("^(?:你们|店里|请问)*[有卖]");
/** Unlike "this jacket", it names nothing to search for. */
const BARE_IT = anyOf(
  "^(?:does|is|can|will) (?:it|this one)(?! possible| true), ^(?:它|这[个款])?(?:里面)?含[^的]*吗",
);
/** "Which tea is safe?" is not about any one tea. */
const WHICH_KIND = anyOf("which (?!one|of|is|has|are|should|can|do)[a-z]+");
const MOST_AT_ONCE = 4;

/**
 * The products that the shopper asks about. Empty if that is unclear, and undefined if the shopper
 * is looking for products instead.
 */
export function productsMeant(situation: Situation): string[] | undefined {
  const { question, focus, listed } = situation;
  const { text, topic, places, budget, requirements } = question;
  const wantsOthers = [cues.CHEAPER, cues.CHEAPEST, cues.MORE].some((cue) => cue.test(text));
  if (budget || (wantsOthers && !cues.OPTIONS.test(text))) return undefined;
  if (places.length > 0) return places.flatMap((place) => listed.at(place) ?? []);
  if (isColour(topic) && focus[0] && (isRequest(question) || !cues.YES_OR_NO.test(text)))
    return isAboutOptions(focus[0].id, situation) ? [focus[0].id] : undefined;
  const [only, second] = focus;
  if (cues.FLAVOUR.test(topic) && only && !second) {
    const [product] = situation.lookups.read([only.id]);
    if (product?.variants.some(({ title = "" }) => /味|flavou?r/i.test(title))) return [only.id];
  }
  if (isRequest(question) || (requirements.length > 0 && WHICH_KIND.test(text))) return undefined;

  const all = focus.slice(0, MOST_AT_ONCE).map(({ id }) => id);
  // Of several cards, "it" is the first, which the reply named.
  const first = all.slice(0, 1);
  const saysIt = cues.THIS_ONE.test(text);
  const isQuestion = question.asksFact || cues.YES_OR_NO.test(text) || OPEN_QUESTION.test(text);
  if (ABOUT_THESE.test(text) && all.length > 0) return all;
  if (!isQuestion) return saysIt && !topic ? first : undefined;
  if (!topic) {
    if (all.length === 0 && requirements.length > 0 && !saysIt) return undefined;
    return cues.PRICE.test(text) && !saysIt ? all : first;
  }
  // "Is it safe to take melatonin?" has an "it" that stands for nothing.
  const pointsBack = saysIt
    ? !/\bit (?:safe|ok|okay|fine) (?:to|for \w+ to)\b/.test(text)
    : cues.NO_SUBJECT.test(text);
  if (pointsBack && (all.length > 0 || BARE_IT.test(text))) return first;
  return productNamed(situation);
}

/** Some shops sell a colour as an option, and others as a product of its own, to be searched for. */
function isAboutOptions(id: string, { question, earlier, lookups }: Situation): boolean {
  const options = lookups.read([id]).flatMap(({ variants }) => variants.map(({ title }) => title));
  const terms = termsOf(options.join(" "));
  const hasSearched = earlier.some(({ topic }) => topic && !isColour(topic));
  const comesInColours = COLOUR.test(plain(options.join(" "))) && cues.THIS_ONE.test(question.text);
  return (
    !hasSearched || comesInColours || wordsOf(question.topic).every((word) => holds(terms, word))
  );
}

export function isRequest({ text, topic, asksFact }: Question): boolean {
  if (cues.OVERVIEW.test(text) || cues.OPTIONS.test(text) || (asksFact && !topic)) return false;
  if (/^(?:is|does|can|will) (?:it|this|that)\b|^[它这那]/.test(text)) return false;
  return cues.REQUEST.test(text) || (!asksFact && HAVE_YOU.test(text));
}

function productNamed({
  question: { text, topic },
  focus,
  lookups,
}: Situation): string[] | undefined {
  const [found = []] = lookups.search({ query: topic, limit: 5 });
  const named = withSku(text, found) ?? bestNamed(text, topic, [...focus, ...found]);
  if (named) return [named.id];
  // In "is it safe to drive after melatonin?" the product comes last.
  const last = cues.SAFETY.test(text) && focus.length === 0 ? wordsOf(topic).at(-1) : undefined;
  const trailing = last && bestNamed(text, last.text, found);
  if (trailing) return [trailing.id];
  // "How much is a bicycle?" and "can I take melatonin?" name something that the shop lacks.
  const namesAnother = [cues.PRICE, cues.OVERVIEW, cues.USING, /\byou\b|你们/].some((cue) =>
    cue.test(text),
  );
  return focus[0] && !namesAnother ? [focus[0].id] : undefined;
}

/** The product whose title holds the subject of the question. Of equals, the first. */
export function bestNamed<Item extends { title: string }>(
  text: string,
  topic: string,
  products: Item[],
): Item | undefined {
  // In "how much zinc is in the multivitamin" the subject comes last.
  const subject = /\bin (?:the|your) (.+)/.exec(text)?.[1];
  const words = wordsOf(without(subject ?? topic, FORMS));
  const scoreOf = ({ title }: Item): number => {
    const terms = termsOf(title);
    const held = words.map((word) => holds(terms, word));
    // The subject leads a question, so a word counts only after those before it.
    const run = held.includes(false) ? held.indexOf(false) : held.length;
    if (run === 0) return 0;
    // Of a product and a bundle that holds it, the product has the word in its name proper.
    const isInName = words.slice(0, run).every((word) => holds(termsOf(shortName(title)), word));
    return run + Number(text.includes(plain(title))) / 2 + Number(isInName) / 4;
  };
  const [best] = products.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  return best && scoreOf(best) > 0 ? best : undefined;
}

export function withSku(text: string, products: ProductSummary[]): ProductSummary | undefined {
  const codes = text.split(/[^a-z\d_-]+/);
  return products.find(({ variants }) =>
    variants.some(({ sku }) => sku && codes.includes(plain(sku))),
  );
}
