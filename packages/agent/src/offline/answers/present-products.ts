import { isMedical, type Requirement } from "../../suitability/requirements.ts";
import { verdictOn } from "../../suitability/verdict.ts";
import type { ProductDetail, ProductSummary } from "../../tools/product-views.ts";
import type { Passage } from "../../tools/shelf.ts";
import { nameOf, paragraphs, quote } from "../markdown.ts";
import { needsCare } from "../passages/needs-care.ts";
import { describePrice } from "../prices.ts";
import type { Reply, Situation } from "../situation.ts";
import type { Matches } from "./search-for.ts";
import { allergyAgainst, standsInFor } from "./stand-ins.ts";
import type { Wish } from "./wish.ts";

const MOST_SHOWN = 3;
const MOST_READ = 8;
/** Characters of quotation, after which no further product is added. */
const ENOUGH_QUOTED = 160;
const LONG_QUOTATION = 80;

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
    : wish.category
      ? phrases.inCategory(name, products.length > shown.length)
      : phrases.found(name, shown.length);
  const hasCautions = shown.some(({ cautions }) => cautions);
  return {
    text: paragraphs(opening, hasCautions && phrases.readCautions),
    cards: shown.map(({ id }) => id),
  };
}

/** Silence is not safety: a product is suggested for a requirement on its listing's own word. */
export function presentChecked({ wanted, all }: Matches, wish: Wish, situation: Situation): Reply {
  const { lookups, phrases } = situation;
  const { requirements } = wish;
  const bestId = wanted.find(({ id }) => id === all[0]?.id)?.id ?? wanted[0]?.id;
  const ids = wanted.filter(({ id }, place) => place < MOST_READ || id === bestId);
  const checked = lookups
    .read(ids.map(({ id }) => id))
    .map((product) => check(product, requirements));
  // What the shopper would get, had they told nothing of themselves.
  const asked = requirements.filter(({ lasting }) => !lasting);
  const suiting = checked.filter(({ product }) => maySuggest(check(product, asked)));
  const isBest = ({ product }: Checked): boolean => product.id === bestId;
  // An adult's product does not explain why a child's is left out.
  const best = suiting.find(isBest) ?? suiting[0] ?? checked.find(isBest);
  const doctor = requirements.some(isMedical) && phrases.askDoctor;
  const advice =
    doctor || (requirements.some(({ kind }) => kind === "without") && phrases.checkLabel);

  const allergy = best && allergyAgainst(best.product, requirements);
  const withheld = suiting.some((one) => !maySuggest(one)) && phrases.withheld;
  const leftOut = allergy && phrases.leftOut(nameOf(best.product));
  const allowed = checked
    .filter(maySuggest)
    .filter(({ product }) => !allergy || standsInFor(product, best.product, allergy, wish));

  const stated = firstFew(allowed.filter(({ silentOn }) => silentOn.length === 0));
  if (stated.length > 0) {
    const products = stated.map(({ product }) => product);
    const grounds = stated.flatMap(({ product, quotes }) =>
      groundsFor(nameOf(product, products), quotes, situation),
    );
    const { text, cards } = present(products, wish, situation);
    const opening = (wish.cheapestFirst || grounds.length === 0) && text;
    return { text: paragraphs(leftOut, opening, ...grounds, !leftOut && withheld, advice), cards };
  }
  if (allowed.length > 0) {
    const { text, cards } = present(
      allowed.map(({ product }) => product),
      wish,
      situation,
    );
    return {
      text: paragraphs(leftOut, phrases.unconfirmed, text, !leftOut && withheld, doctor),
      cards,
    };
  }

  const caution =
    best?.warning && best.warning.text !== best.product.title
      ? paragraphs(phrases.warns(nameOf(best.product)), quote(best.warning))
      : leftOut;
  if (
    best &&
    !caution &&
    !best.warning &&
    best.silentOn.some((one) => one.lasting && isMedical(one))
  ) {
    return {
      text: paragraphs(phrases.silentOnHealth(nameOf(best.product)), doctor),
      offerPerson: true,
    };
  }
  const isForChild = best?.silentOn.some((one) => one.kind === "group" && !isMedical(one));
  const none = isForChild && !best?.warning ? phrases.notForChildren : phrases.noneStated;
  const why = withheld && (!leftOut || caution !== leftOut) ? withheld : none;
  return { text: paragraphs(caution, why, doctor), offerPerson: true };
}

function maySuggest({ product, warning, silentOn }: Checked): boolean {
  const matters = ({ strict, kind }: Requirement): boolean =>
    strict || (kind === "group" && needsCare(product));
  return !warning && !silentOn.some(matters);
}

/** Shops paste one long allergen statement into every listing, and once is enough to read it. */
function groundsFor(name: string, quotes: string[], { phrases, replies }: Situation): string[] {
  if (quotes.length === 0) return [];
  const isRepeat = quotes.every((one) => replies.some((reply) => reply.includes(one)));
  return isRepeat && quotes.join("").length > LONG_QUOTATION
    ? [phrases.saysAsBefore(name)]
    : [phrases.says(name), ...quotes];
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
