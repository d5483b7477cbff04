import type { CaseTopic } from "@askshelf/protocol";
import { asksAfterCase } from "./follow-ups.ts";
import { orderNumberIn } from "./order-number.ts";
import { readingOf } from "./reading.ts";
import { SHOPPING } from "./signals/doubts.ts";
import { NARRATION, OWN_DEALING } from "./signals/stake.ts";
import { OUTRIGHT } from "./signals/troubles.ts";
import { WISH } from "./signals/wish.ts";
import { topicOf } from "./topics.ts";
import { onlyTells, stakeIn, weigh } from "./weigh.ts";

export interface Complaint {
  topic: CaseTopic;
  /** An order number that the message gives. */
  reference?: string;
}

/** The least weight of a complaint. */
const ENOUGH = 4;
const BEYOND_DOUBT = 5;

/** Whether the shopper complains or wants to, in English or Chinese, and of what. */
export function complaintIn(message: string, { beyondDoubt = false } = {}): Complaint | undefined {
  const reading = readingOf(message);
  const { states, has } = reading;
  const isOutright = states(WISH) || (states(OUTRIGHT) && !has(SHOPPING));
  if (!isOutright && weigh(reading) < (beyondDoubt ? BEYOND_DOUBT : ENOUGH)) return undefined;

  const topic = topicOf(reading);
  // Asking after a complaint is not making it again.
  if ((topic === "service" || topic === "other") && asksAfterCase(message)) return undefined;
  const reference = orderNumberIn(message);
  return { topic, ...(reference && { reference }) };
}

/** Whether a message that asks for nothing falls just short of a complaint, and its stake if so. */
export function nearComplaintIn(message: string): { isOfDealing: boolean } | undefined {
  const reading = readingOf(message);
  const isNear = onlyTells(reading) && weigh(reading) >= ENOUGH - 1;
  return isNear ? { isOfDealing: stakeIn(reading) === 2 } : undefined;
}

/** Whether the shopper tells of something that they have bought, and is not shopping for more. */
export function tellsOfDealing(message: string): boolean {
  const { states, has } = readingOf(message);
  return states(OWN_DEALING) && states(NARRATION) && !has(SHOPPING);
}
