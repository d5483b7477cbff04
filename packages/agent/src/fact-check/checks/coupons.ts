import { labelEndBefore } from "../subjects/codes.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import {
  AT_CHECKOUT,
  COUPON_LABELS,
  COUPON_OFFERS,
  COUPONS,
  ENTERING,
  WORKING,
} from "../words/coupons.ts";
import { CODE_LABELS } from "../words/money.ts";

/** A code is written in capitals, or has a digit. */
const CODE = /\b(?:[A-Z]{4,}|(?=[\w-]*\d)\w[\w-]{3,})\b/g;

/** A coupon exists only if the shop wrote of it. A product's markdown backs none. */
export function* checkCoupons(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const isOnCoupons = AT_CHECKOUT.in(text) || COUPONS.in(text) || COUPONS.in(discourse.question);
  if (!isOnCoupons && !COUPON_LABELS.in(text)) return;
  const { sources } = sentence;
  const gives = (code: Match) => (one: { text: string }) => one.text.includes(code.text);
  const isShoppersOwn = (code: Match): boolean =>
    discourse.shopper.some(gives(code)) && !isSaidToWork(sentence, code);
  const codes = couponCodesIn(sentence, isOnCoupons).filter(
    (code) => !sources.some(gives(code)) && !isShoppersOwn(code),
  );
  const offers = sources.some((one) => COUPONS.in(one.text))
    ? []
    : COUPON_OFFERS.all(text).filter((offer) => clauses.asserts(offer));
  for (const claim of [...codes, ...offers]) {
    const reason = `Neither the catalog nor the shop's documents give the coupon in "${claim.text}".`;
    yield { kind: "discount", at: claim.start, reason };
  }
}

function couponCodesIn({ raw, text }: Sentence, isOnCoupons: boolean): Match[] {
  return matchesOf(CODE, raw).flatMap(([written]) => {
    const code = written.toLowerCase();
    const start = text.indexOf(code);
    if (start < 0) return [];
    const labelEnd = labelEndBefore(text, start);
    if (CODE_LABELS.endsAt(text, labelEnd)) return [];
    const isCoupon =
      COUPON_LABELS.endsAt(text, labelEnd) || (isOnCoupons && ENTERING.endsAt(text, labelEnd));
    return isCoupon ? [{ start, end: start + code.length, text: code }] : [];
  });
}

/** The shopper's own code is said to work, and is not merely repeated. */
function isSaidToWork({ clauses }: Sentence, code: Match): boolean {
  return clauses.asserts(code) && WORKING.in(clauses.at(code.start).text.replace(code.text, ""));
}
