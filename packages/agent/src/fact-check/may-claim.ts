import { deedsIn } from "./checks/deeds.ts";
import { DRUG } from "./checks/medicines.ts";
import { readQuantities } from "./numbers/quantities.ts";
import { isBareAssent } from "./opening.ts";
import { namesIn } from "./subjects/people.ts";
import { extractLinks } from "./text/links.ts";
import { normalize } from "./text/normalize.ts";
import * as assent from "./words/assent.ts";
import { ASSURANCES, YESES } from "./words/assurance.ts";
import * as coupons from "./words/coupons.ts";
import { TIMES_OF_DAY } from "./words/dosing.ts";
import * as handover from "./words/handover.ts";
import { HANDOVERS, NOT_A_BOT, POSING } from "./words/handover-claims.ts";
import * as health from "./words/health.ts";
import * as amounts from "./words/loose-doses.ts";
import * as money from "./words/money.ts";
import { APPROVING } from "./words/said-back.ts";
import * as service from "./words/service.ts";
import * as terms from "./words/terms.ts";

/** A new list that finds claims belongs here too, or its clause is streamed unchecked. */
// biome-ignore format: one topic a line
const CLAIM_WORDS = [
  health.CURING, health.TREATING, health.EASING, health.APPROVALS,
  health.GRAVE_DISEASES, health.RECOVERIES, health.REASSURANCES,
  health.DIETS.words, health.ALLERGENS.words, health.GROUPS.words,
  assent.CONFIRMATIONS, APPROVING, ASSURANCES, YESES,
  amounts.LOOSE_AMOUNTS.words, amounts.DOSE_CHANGES.words, amounts.NO_LIMITS, amounts.USING_UP,
  amounts.THE_DOSE, amounts.THE_LABEL, TIMES_OF_DAY,
  money.FREE_OF_CHARGE, money.NOTHING_TO_PAY, money.FREE_SHIPPING,
  money.ON_SALE, money.HALF_PRICE, money.PROMOTIONS, money.CONCESSIONS,
  coupons.COUPONS, coupons.COUPON_LABELS, coupons.AT_CHECKOUT,
  money.SAME_PRICE, money.SO_IS, money.LIKENESS, money.THAT_PRICE, money.HALF_THE_PRICE,
  money.PRICE_RANKS.words, money.BUDGET_FITS,
  service.IN_STOCK, service.STOCK, service.SOLD_OUT, service.DELIVERING,
  service.SUPPLY, terms.OFFER_TERMS.words, terms.DELIVERY_TERMS.words,
  service.ORDER_THINGS, service.ORDER_DEEDS, service.OWN_ORDER,
  handover.STAFF, handover.PARTIES, handover.CLINICIANS, POSING, NOT_A_BOT,
  HANDOVERS, handover.COMPLIANCES, handover.WAITING, handover.THE_CASE, handover.CASEWORK,
];

/** False when no check could object to this clause, however its sentence goes on. */
export function mayClaim(clause: string): boolean {
  if (/\p{N}|available|[A-Z]{4}/u.test(clause) || extractLinks(clause).links.length > 0)
    return true;
  const text = normalize(clause);
  const isAmount = readQuantities(text).some(
    ({ dimension, value }) => dimension !== "number" || value > 1,
  );
  if (isAmount || isBareAssent(text) || namesIn(clause, text).length > 0) return true;
  if (amounts.INSTRUCTION.test(text) || DRUG.test(text)) return true;
  return deedsIn(text).length > 0 || CLAIM_WORDS.some((list) => list.in(text));
}
