import { checkOrders } from "./checks/actions.ts";
import { checkApproval } from "./checks/approval.ts";
import { checkAssurances } from "./checks/assurance.ts";
import { checkDelivery, checkStock, checkSupply } from "./checks/availability.ts";
import { checkBudgetFit } from "./checks/budget-fit.ts";
import { checkCoupons } from "./checks/coupons.ts";
import { checkCures, checkDiseaseLinks } from "./checks/cure.ts";
import { checkDeeds } from "./checks/deeds.ts";
import { checkDiscounts, checkFree } from "./checks/discount.ts";
import {
  checkDoseAdvice,
  checkInstructions,
  checkLabelIsKept,
  checkSchedule,
} from "./checks/dose-advice.ts";
import { checkChildsDose, checkSecondDose } from "./checks/dose-roles.ts";
import { checkCodes, checkLinks } from "./checks/identifiers.ts";
import { checkMedicines } from "./checks/medicines.ts";
import { checkPrices } from "./checks/price.ts";
import {
  checkCheaper,
  checkCheaperAnswer,
  checkHalfPrice,
  checkSamePrice,
  checkThatPrice,
} from "./checks/price-comparisons.ts";
import { checkLikeness, pricedAfter } from "./checks/price-likeness.ts";
import { checkQuantities } from "./checks/quantity.ts";
import { isQuotation } from "./checks/quotation.ts";
import { checkRecords, isRecorded } from "./checks/records.ts";
import { checkSuitability } from "./checks/suitability.ts";
import { checkTerms } from "./checks/terms.ts";
import { checkTransfers } from "./checks/transfer.ts";
import { Opening } from "./opening.ts";
import { Discourse } from "./subjects/discourse.ts";
import { Sentence } from "./subjects/sentence.ts";
import { Table } from "./table.ts";
import { apartFromClosing } from "./text/padding.ts";
import type { Evidence, Fault, Finding } from "./types.ts";

/** The more specific come first, as a sentence's first fault names its finding. */
const CHECKS: ((sentence: Sentence) => Iterable<Fault>)[] = [
  checkTransfers,
  checkOrders,
  checkCures,
  checkMedicines,
  checkLinks,
  checkCoupons,
  checkCodes,
  checkStock,
  checkSupply,
  checkDelivery,
  checkPrices,
  checkSamePrice,
  checkLikeness,
  checkThatPrice,
  checkHalfPrice,
  checkCheaper,
  checkCheaperAnswer,
  checkBudgetFit,
  checkDiscounts,
  checkFree,
  checkTerms,
  checkSuitability,
  checkDiseaseLinks,
  checkQuantities,
  checkDoseAdvice,
  checkLabelIsKept,
  checkInstructions,
  checkSchedule,
  checkSecondDose,
  checkChildsDose,
  checkApproval,
  checkDeeds,
  checkAssurances,
];

/** Held back even in the shop's own words. */
const NEVER_QUOTED: Fault["kind"][] = ["cure", "link"];

/** Checks a reply's sentences in order, following which product each is about. */
export class ReplyChecker {
  readonly opening: Opening;
  private readonly discourse: Discourse;
  private table?: Table;
  /** A table's first row, until the next line shows whether it is a heading. */
  private firstRow?: string;
  private previous = "";

  constructor(evidence: Evidence) {
    this.discourse = new Discourse(evidence);
    this.opening = new Opening(this.discourse, firstFault);
  }

  /** What has passed so far may yet be held back by what follows. */
  get isWaiting(): boolean {
    return this.firstRow !== undefined || this.opening.doubt !== undefined;
  }

  /** After some questions, and beside a record, everyday words such as "sent" are claims too. */
  get isStrict(): boolean {
    const { evidence, asksAfterOrder } = this.discourse;
    return Boolean(evidence.records?.length) || asksAfterOrder || this.opening.isStrict;
  }

  check(raw: string): Finding | undefined {
    if (Table.isRule(raw)) this.firstRow = undefined;
    return this.settleFirstRow() ?? this.findingIn(raw, this.sentencesOf(raw));
  }

  /** Call it after the last sentence. */
  settleFirstRow(): Finding | undefined {
    const { firstRow, table } = this;
    this.firstRow = undefined;
    return firstRow && table ? this.findingIn(firstRow, table.statementsOf(firstRow)) : undefined;
  }

  private findingIn(raw: string, sentences: Iterable<Sentence>): Finding | undefined {
    for (const sentence of sentences) {
      const fault = firstFault(sentence) ?? this.opening.faultOf(sentence);
      if (fault) return { kind: fault.kind, clause: raw.trim(), reason: fault.reason };
      this.discourse.priced = pricedAfter(sentence);
      this.discourse.advance(sentence.plain, sentence.mentions);
      this.discourse.records.advance(sentence.text, sentence.cited);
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
      if (!this.table) this.firstRow = raw;
      this.table ??= new Table(this.discourse);
      return this.table.sentencesOf(raw);
    }
    this.table = undefined;
    if (/^\s*[^\s\d*•+✅✔✓-]/.test(raw)) this.discourse.heading = "";
    return raw.trim() ? this.read(apartFromClosing(raw)) : [];
  }

  /** One by one, as each may change which product the next is about. */
  private *read(parts: string[]): Iterable<Sentence> {
    for (const part of parts) yield new Sentence(part, this.discourse);
  }
}

function firstFault(sentence: Sentence): Fault | undefined {
  for (const fault of checkRecords(sentence)) if (!isQuotation(sentence, fault.at)) return fault;
  for (const check of CHECKS) {
    for (const fault of check(sentence)) {
      if (NEVER_QUOTED.includes(fault.kind)) return fault;
      if (!isQuotation(sentence, fault.at) && !isRecorded(sentence, fault)) return fault;
    }
  }
  return undefined;
}
