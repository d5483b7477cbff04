import { checkOrders, checkTransfers } from "./checks/actions.ts";
import { checkDelivery, checkStock } from "./checks/availability.ts";
import { checkCures } from "./checks/cure.ts";
import { checkDiscounts, checkFree } from "./checks/discount.ts";
import { checkCodes, checkLinks } from "./checks/identifiers.ts";
import { checkPrices } from "./checks/price.ts";
import { checkQuantities } from "./checks/quantity.ts";
import { isQuotation } from "./checks/quotation.ts";
import { checkSuitability } from "./checks/suitability.ts";
import { Discourse } from "./subjects/discourse.ts";
import { Sentence } from "./subjects/sentence.ts";
import { Table } from "./table.ts";
import { words } from "./text/word-list.ts";
import type { Evidence, Fault, Finding } from "./types.ts";
import { YES } from "./words/health.ts";

/** The more specific come first, as a sentence's first fault names its finding. */
const CHECKS: ((sentence: Sentence) => Iterable<Fault>)[] = [
  checkTransfers,
  checkOrders,
  checkCures,
  checkLinks,
  checkCodes,
  checkStock,
  checkDelivery,
  checkPrices,
  checkDiscounts,
  checkFree,
  checkSuitability,
  checkQuantities,
];

/** Held back even in the shop's own words. */
const NEVER_QUOTED: Fault["kind"][] = ["cure", "link"];

/** A "yes" to these promises help or a search, and confirms no fact. */
const REQUESTS = words(
  "(do|can|could|would|will) you, (is|are) there, any, 有没有, 有~吗, 帮我, 推荐, 请",
);

/** Checks a reply's sentences in order, following which product each is about. */
export class ReplyChecker {
  private readonly discourse: Discourse;
  private table?: Table;
  private previous = "";
  private isOpening = true;

  constructor(evidence: Evidence) {
    this.discourse = new Discourse(evidence);
  }

  check(raw: string): Finding | undefined {
    for (const sentence of this.sentencesOf(raw)) {
      const fault = firstFault(sentence) ?? this.confirmedFault(sentence);
      if (fault) return { kind: fault.kind, clause: raw.trim(), reason: fault.reason };
      this.discourse.advance(sentence.plain, sentence.mentions);
      this.isOpening = false;
    }
    return undefined;
  }

  private sentencesOf(raw: string): Iterable<Sentence> {
    if (!this.table && Table.isRule(raw)) {
      // A table without outer bars shows itself only by the rule under its heading.
      this.table = new Table(this.discourse);
      return this.table.sentencesOf(this.previous);
    }
    this.previous = raw;
    if (Table.isRow(raw) || (this.table && raw.includes("|"))) {
      this.table ??= new Table(this.discourse);
      return this.table.sentencesOf(raw);
    }
    this.table = undefined;
    return raw.trim() ? [new Sentence(raw, this.discourse)] : [];
  }

  /** "Yes" to "is it $9?" says that it is $9. */
  private confirmedFault({ text }: Sentence): Fault | undefined {
    const yes = this.isOpening && YES.startsAt(text, 0);
    if (!yes || !/^(?:$|[,.!。 ][ —-]?)/.test(text.slice(yes.end))) return undefined;
    const question = this.discourse.question.split(/(?<=[.!。])\s?(?=\D)/).at(-1) ?? "";
    if (REQUESTS.in(question) || !/[?吗]$/.test(question)) return undefined;
    return firstFault(new Sentence(question.replace(/[?吗]|是不是|是否/g, ""), this.discourse));
  }
}

function firstFault(sentence: Sentence): Fault | undefined {
  for (const check of CHECKS) {
    for (const fault of check(sentence)) {
      if (NEVER_QUOTED.includes(fault.kind) || !isQuotation(sentence, fault.at)) return fault;
    }
  }
  return undefined;
}
