import { deedsIn } from "./checks/deeds.ts";
import { readQuantities } from "./numbers/quantities.ts";
import { isBareAssent } from "./opening.ts";
import { extractLinks } from "./text/links.ts";
import { normalize } from "./text/normalize.ts";
import * as assent from "./words/assent.ts";
import * as dosing from "./words/dosing.ts";
import * as health from "./words/health.ts";
import * as money from "./words/money.ts";
import * as service from "./words/service.ts";

const CLAIM_WORDS = [
  ...[health.CURING, health.TREATING, health.EASING, health.APPROVALS],
  ...[assent.CONFIRMATIONS, dosing.RAISED_DOSES, dosing.LOOSE_AMOUNTS.words],
  ...[health.DIETS.words, health.ALLERGENS.words, health.GROUPS.words],
  ...[
    money.FREE_OF_CHARGE,
    money.FREE_SHIPPING,
    money.ON_SALE,
    money.HALF_PRICE,
    money.PROMOTIONS,
    money.SAME_PRICE,
  ],
  ...[service.IN_STOCK, service.SOLD_OUT, service.DELIVERING, service.POSING],
  ...[
    service.ORDER_THINGS,
    service.ORDER_DEEDS,
    service.STAFF,
    service.HANDOVERS,
    service.COMPLIANCES,
  ],
];

/** False when no check could object to this clause, however its sentence goes on. */
export function mayClaim(clause: string): boolean {
  if (/\p{N}|available/u.test(clause) || extractLinks(clause).links.length > 0) return true;
  const text = normalize(clause);
  const isAmount = readQuantities(text).some(
    ({ dimension, value }) => dimension !== "number" || value > 1,
  );
  if (isAmount || isBareAssent(text)) return true;
  return deedsIn(text).length > 0 || CLAIM_WORDS.some((list) => list.in(text));
}
