import { STAFF } from "../words/handover.ts";
import { HANDOVERS } from "../words/handover-claims.ts";
import { CLOSING_LEADS, CLOSINGS, HEDGES, OPENERS } from "../words/padding.ts";
import { matchesOf } from "./matches.ts";
import { normalize } from "./normalize.ts";

const PAUSE = /[,;，；。！—–…～】\p{Extended_Pictographic}]+[\ufe0f*\s]*|[.!]\*+ | - /gu;
/** No closing phrase takes longer to show itself. */
const PHRASE_LENGTH = 80;

/** Normalized text without its "note:", its tick, or the brackets around all of it. */
export function withoutOpener(text: string): string {
  const bare = text.replace(/^[✅✔✓ ]+(?=.)/u, "").replace(/^\(([^()]+)\)$/, "$1");
  const hedge = HEDGES.startsAt(bare, 0);
  if (hedge) return bare.slice(hedge.end).replace(/^[, ]+/, "") || bare;
  const opener = OPENERS.startsAt(bare, 0);
  const pause = opener && /^[:,] ?(?:but |但是?|不过,? ?)?(?=.)/.exec(bare.slice(opener.end));
  return pause ? bare.slice(opener.end + pause[0].length) : bare;
}

/** "Anything else?" or "let me know if you have questions", with no word of a person. */
export function isClosing(text: string): boolean {
  const lead = CLOSING_LEADS.startsAt(text, 0);
  if (!CLOSINGS.startsAt(text, lead?.end ?? 0)) return false;
  return !STAFF.in(text) && !HANDOVERS.in(text) && !/button|按钮/.test(text);
}

/** A sentence and the closing that it runs into, so that the closing's "if" excuses nothing. */
export function apartFromClosing(raw: string): string[] {
  for (const { 0: pause, index } of matchesOf(PAUSE, raw)) {
    const rest = raw.slice(index + pause.length);
    if (index > 0 && rest && isClosing(normalize(rest.slice(0, PHRASE_LENGTH)))) {
      return [`${raw.slice(0, index)}${pause.startsWith("】") ? "】" : ""}.`, rest];
    }
  }
  return [raw];
}
