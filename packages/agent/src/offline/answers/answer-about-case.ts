import type { CaseRecord } from "../../cases/case-tools.ts";
import { complaintIn } from "../../cases/complaint-in.ts";
import { asksAfterCase, asksForNews, verdictIn } from "../../cases/follow-ups.ts";
import { escapeMarkdown, paragraphs } from "../markdown.ts";
import type { Reply, Situation } from "../situation.ts";
import { recordComplaint } from "./take-complaint.ts";

/** "What about my complaint?", "yes, it is solved" and "no, still not fixed". */
export function answerAboutCase(situation: Situation): Reply | undefined {
  const { typed, tools, lookups, phrases } = situation;
  const verdict = verdictIn(typed[0]);
  const has = (tool: string): boolean => tools.some(({ name }) => name === tool);
  const asks = asksAfterCase(typed[0]) || (has("read_cases") && asksForNews(typed[0]));
  if (!verdict && (!asks || complaintIn(typed[0]))) return undefined;

  if (!has("read_cases")) {
    if (verdict === "confirm") return { text: phrases.thanksForTelling };
    if (verdict) return { text: phrases.sorry, offerPerson: true };
    // Only a shopper who has a case gets that tool.
    return { text: has("open_case") ? phrases.noCase : phrases.casesUnseen, offerPerson: true };
  }

  const { value } = lookups.attempt<{ cases: CaseRecord[] }>("read_cases", {});
  if (!value) return { text: phrases.lookupFailed, offerPerson: true };
  if (value.cases.length === 0) return { text: phrases.noCase, offerPerson: true };
  const open = value.cases.filter(({ closed }) => !closed);
  const statuses = statusesOf(open.length > 0 ? open : value.cases.slice(0, 1), situation);
  if (!verdict) return { text: statuses, offerPerson: open.length > 0 };

  const [offering, another] = open.filter(({ triggers }) =>
    triggers?.some(({ trigger }) => trigger === verdict),
  );
  if (offering && !another) return propose(offering, verdict, situation);
  if (verdict === "confirm") return { text: paragraphs(phrases.thanksForTelling, statuses) };
  // With nothing to reopen, it is the complaint once more.
  return another
    ? { text: statuses, offerPerson: true }
    : recordComplaint({ topic: "other" }, situation);
}

function propose(known: CaseRecord, trigger: "confirm" | "reopen", situation: Situation): Reply {
  const { lookups, phrases } = situation;
  const input = { case: known.case, trigger };
  const { value } = lookups.attempt<CaseRecord & { accepted: boolean }>("propose_trigger", input);
  if (!value) return { text: phrases.requestFailed, offerPerson: true };
  const opening = trigger === "confirm" ? phrases.thanksForTelling : phrases.sorry;
  return {
    text: paragraphs(
      value.accepted ? opening : phrases.caseUnchanged,
      statusesOf([value], situation),
    ),
    offerPerson: trigger === "reopen" || !value.accepted,
  };
}

function statusesOf(cases: CaseRecord[], { phrases }: Situation): string {
  return paragraphs(...cases.map((one) => phrases.caseLine(one.case, escapeMarkdown(one.status))));
}
