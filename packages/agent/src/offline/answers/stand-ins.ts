import { holds, plain, termsOf, without, wordsOf } from "../../plain-text.ts";
import type { Requirement } from "../../suitability/requirements.ts";
import { verdictOn } from "../../suitability/verdict.ts";
import type { ProductDetail } from "../../tools/product-views.ts";
import { shortName } from "../markdown.ts";
import { FORMS } from "../passages/aspects.ts";
import type { Wish } from "./wish.ts";

type Allergy = Extract<Requirement, { kind: "without" }>;

/** The shopper's allergy that rules the product out, if one does. */
export function allergyAgainst(
  product: ProductDetail,
  requirements: Requirement[],
): Allergy | undefined {
  return requirements
    .filter((one): one is Allergy => one.kind === "without" && one.lasting)
    .find((one) => verdictOn(product, one).says === "against");
}

/** Whether a product is the same kind of thing as the best match, which an allergy ruled out. */
export function standsInFor(
  product: ProductDetail,
  best: ProductDetail,
  { substance }: Allergy,
  { topic, isNeed }: Wish,
): boolean {
  const title = termsOf(product.title);
  if (isNeed || wordsOf(topic).every((word) => holds(title, word))) return true;
  // The shopper asked for the allergen itself, and other matches only mention it.
  if (substance.sources.test(topic)) return false;
  const category = best.categories?.[0];
  if (category && product.categories?.includes(category)) return true;
  // A synonym found them, so their titles are all there is to compare.
  const brand = termsOf(best.brand ?? "");
  const name = without(plain(shortName(best.title)), FORMS, /\d+ ?[a-z]*/);
  return wordsOf(name).some((word) => !holds(brand, word) && holds(title, word));
}
