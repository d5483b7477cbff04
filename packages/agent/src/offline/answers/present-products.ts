import type { ProductDetail, ProductSummary } from "../../tools/product-views.ts";
import type { Passage } from "../../tools/shelf.ts";
import { nameOf, paragraphs, quote } from "../markdown.ts";
import { verdictOn } from "../passages/verdict.ts";
import { describePrice } from "../prices.ts";
import type { Requirement } from "../question/requirements.ts";
import type { Reply, Situation } from "../situation.ts";
import type { Wish } from "./wish.ts";

const MOST_SHOWN = 3;
const MOST_READ = 8;
/** Characters of quotation, after which no further product is added. */
const ENOUGH_QUOTED = 160;

export function present(
  products: ProductSummary[],
  wish: Wish,
  { phrases, locale }: Situation,
): Reply {
  const shown = products.slice(0, MOST_SHOWN);
  const first = shown[0] as ProductSummary;
  const name = nameOf(first) + (first.soldOut ? phrases.soldOut : "");
  const opening = wish.cheapestFirst
    ? phrases.foundCheapest(nameOf(first), describePrice(first, locale))
    : phrases.found(name, shown.length);
  const hasCautions = shown.some(({ cautions }) => cautions);
  return {
    text: paragraphs(opening, hasCautions && phrases.readCautions),
    cards: shown.map(({ id }) => id),
  };
}

/** Silence is not safety: a product is suggested for a requirement on its listing's own word. */
export function presentChecked(
  candidates: ProductSummary[],
  wish: Wish,
  situation: Situation,
): Reply {
  const { lookups, phrases } = situation;
  const { requirements } = wish;
  const ids = candidates.slice(0, MOST_READ).map(({ id }) => id);
  const checked = lookups.read(ids).map((product) => check(product, requirements));
  const doctor =
    requirements.some((one) => one.kind === "group" && one.group.medical) && phrases.askDoctor;
  const advice =
    doctor || (requirements.some(({ kind }) => kind === "without") && phrases.checkLabel);
  const allowed = checked.filter(
    ({ warning, silentOn }) => !warning && !silentOn.some(({ strict }) => strict),
  );

  const stated = firstFew(allowed.filter(({ silentOn }) => silentOn.length === 0));
  if (stated.length > 0) {
    const products = stated.map(({ product }) => product);
    const grounds = stated.flatMap(({ product, quotes }) =>
      quotes.length > 0 ? [phrases.says(nameOf(product, products)), ...quotes] : [],
    );
    const { text, cards } = present(products, wish, situation);
    const opening = (wish.cheapestFirst || grounds.length === 0) && text;
    return { text: paragraphs(opening, ...grounds, advice), cards };
  }
  if (allowed.length > 0) {
    const { text, cards } = present(
      allowed.map(({ product }) => product),
      wish,
      situation,
    );
    return { text: paragraphs(phrases.unconfirmed, text, doctor), cards };
  }

  const [best] = checked;
  const isTelling = best?.warning && best.warning.text !== best.product.title;
  const caution =
    isTelling &&
    best.warning &&
    paragraphs(phrases.warns(nameOf(best.product)), quote(best.warning));
  return { text: paragraphs(caution, phrases.noneStated, doctor), offerPerson: true };
}

interface Checked {
  product: ProductDetail;
  /** What its listing says for it. */
  quotes: string[];
  warning?: Passage;
  silentOn: Requirement[];
}

function check(product: ProductDetail, requirements: Requirement[]): Checked {
  const verdicts = requirements.map((requirement) => verdictOn(product, requirement));
  const against = verdicts.find(({ says }) => says === "against")?.passage;
  // The card shows the title.
  const grounds = verdicts.flatMap(({ passage }) =>
    passage && passage.text !== product.title ? quote(passage) : [],
  );
  return {
    product,
    quotes: [...new Set(grounds)],
    warning: against,
    silentOn: requirements.filter((_, place) => verdicts[place]?.says === "nothing"),
  };
}

function firstFew(all: Checked[]): Checked[] {
  const quotedBefore = (place: number): number =>
    all
      .slice(0, place)
      .flatMap(({ quotes }) => quotes)
      .join("").length;
  return all.slice(0, MOST_SHOWN).filter((_, place) => quotedBefore(place) < ENOUGH_QUOTED);
}
