import type { CaseRecord } from "../../cases/case-tools.ts";
import { type Complaint, complaintIn } from "../../cases/complaint-in.ts";
import { bareNumberIn, orderNumberIn } from "../../cases/order-number.ts";
import { asksForPerson } from "../../person/asks-for-person.ts";
import { anyOf } from "../../plain-text.ts";
import { LookupFailed } from "../lookups.ts";
import { escapeMarkdown, paragraphs } from "../markdown.ts";
import { REQUEST, YES_OR_NO } from "../question/cues.ts";
import { asksToCancel } from "../question/orders.ts";
import { DAMAGED_GOODS, REFUND_TIME } from "../question/policy-parts.ts";
import { hasJustSaid, type Reply, type Situation } from "../situation.ts";
import { orderIfKnown } from "./answer-about-order.ts";
import { quotePart } from "./answer-from-documents.ts";

const KIND = "complaint";

/** Telling what happened, unlike "magnesium for sleep", which moves on. */
const NARRATES = anyOf(`i, my, it, they, was, were, had, didnt, doesnt, wont, ^the, [了我没]`);
const ASKS = anyOf("^(?:what|whats|how|which|where|when), 多少, 怎么[吃用], 哪[个款]");
const DAMAGE =
  anyOf(`broken, broke, damaged, cracked, smashed, crushed, leaking, leaked, faulty, defective,
  wrong (?:item|product), [碎破裂坏漏], [发寄]错`);

/** A complaint, or the details that the last reply asked for. */
export function takeComplaint(situation: Situation): Reply | undefined {
  const complaint = complaintIn(situation.typed[0]);
  if (complaint) return recordComplaint(complaint, situation);
  const details = detailsIn(situation);
  return details && recordComplaint(details, situation, { areDetails: true });
}

export function recordComplaint(
  complaint: Complaint,
  situation: Situation,
  { areDetails = false } = {},
): Reply {
  const { lookups, phrases, locale } = situation;
  const sentences = (...parts: string[]): string => parts.join(locale === "zh" ? "" : " ");
  const reply = (...parts: (string | false | undefined)[]): Reply => ({
    text: paragraphs(...parts),
    offerPerson: true,
  });
  const order = (): string | undefined =>
    complaint.reference || !["service", "other"].includes(complaint.topic)
      ? orderIfKnown(complaint.reference, situation)
      : undefined;
  if (!mayOpenCase(situation)) return reply(phrases.sorry, order(), policyOn(complaint, situation));

  const input = { kind: KIND, ...complaint };
  const { value } = lookups.attempt<CaseRecord & { joined: boolean }>("open_case", input);
  if (!value) return reply(sentences(phrases.sorry, phrases.caseFailed));

  const { joined } = value;
  const news = sentences(
    areDetails ? phrases.thankYou : phrases.sorry,
    (joined ? phrases.caseJoined : phrases.caseOpened)(value.case),
    phrases.caseStatus(escapeMarkdown(value.status)),
  );
  // Each message that joins counts towards escalation, so more is asked for only once.
  if (joined) return reply(news, complaint.reference && order());
  return reply(news, order(), policyOn(complaint, situation), invitationFor(complaint, situation));
}

function mayOpenCase({ tools }: Situation): boolean {
  const parameters = tools.find(({ name }) => name === "open_case")?.parameters as
    | { properties: { kind: { enum: string[] } } }
    | undefined;
  return parameters?.properties.kind.enum.includes(KIND) ?? false;
}

function invitationFor(
  { topic, reference }: Complaint,
  { phrases }: Situation,
): string | undefined {
  if (topic === "other" || topic === "service") {
    return reference ? phrases.askWhatHappened : phrases.askDetails;
  }
  return reference ? undefined : phrases.askCaseOrder;
}

function detailsIn(situation: Situation): Complaint | undefined {
  const { question, typed } = situation;
  const { text } = question;
  const [message, before = "", first = ""] = typed;
  const reference = orderNumberIn(message) ?? bareNumberIn(message);
  const isInvited = (["askDetails", "askWhatHappened", "askCaseOrder"] as const).some((phrase) =>
    hasJustSaid(situation, phrase),
  );
  // The number often comes last: the complaint, what happened, and then the number.
  const complaint =
    complaintIn(before) ?? (reference && !orderNumberIn(before) ? complaintIn(first) : undefined);
  if (!complaint || !mayOpenCase(situation) || asksToCancel(text)) return undefined;

  const asks = text.includes("?") || [ASKS, YES_OR_NO, REQUEST].some((cue) => cue.test(text));
  if (reference && !complaint.reference && (isInvited || !asks)) return { ...complaint, reference };
  const tells = isInvited && !asks && NARRATES.test(text) && !asksForPerson(text);
  return tells ? { topic: complaint.topic } : undefined;
}

function policyOn({ topic }: Complaint, situation: Situation): string | undefined {
  const isDamaged = topic === "product" && DAMAGE.test(situation.question.text);
  const part = topic === "refund" ? REFUND_TIME : isDamaged && DAMAGED_GOODS;
  try {
    return part ? quotePart(part, situation) : undefined;
  } catch (error) {
    // The case is open, and the shopper must hear so whether or not the pages can be read.
    if (error instanceof LookupFailed) return undefined;
    throw error;
  }
}
