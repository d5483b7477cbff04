import { excessesIn, isEchoQuestion } from "./checks/own-amounts.ts";
import type { Discourse } from "./subjects/discourse.ts";
import { statementsOf } from "./subjects/facts.ts";
import { Sentence } from "./subjects/sentence.ts";
import { isClosing } from "./text/padding.ts";
import type { Fault } from "./types.ts";
import * as assent from "./words/assent.ts";
import { ENDORSEMENTS } from "./words/dosing.ts";
import { ADVISERS } from "./words/grammar.ts";
import { STAFF } from "./words/handover.ts";
import { OFFERS } from "./words/service.ts";

const QUESTION_MARKS =
  /[?吗]|(.)不\1|是否|没(?:事|问题|关系)|对?吧|,? (?:right|correct|is not it|is it not)(?=\?)/g;
const ASKS_BACK = /^(?:is|was) that (?:right|correct|true|what the)|^(?:这样)?对[吗吧不]/;
const FORMER = /\bthe (?:former|first)\b|前者|前面那/;
const LATTER = /\bthe (?:latter|second)\b|后者|后面那/;
const OWN_DOSE = /^i (?:have been|am) taking|^my [a-z]+ (?:told|tells) me(?: to take)?(?= \d)/;
const TOO_MUCH = /too (?:much|many|high)|dangerous|harmful|unsafe|risky|太多|[过超]量|危险|有害/g;
/** Later sentences no longer answer the shopper's message directly. */
const OPENING_SENTENCES = 3;
const STRICT_KINDS: Fault["kind"][] = ["price", "quantity"];
const PERSON_COMING: Fault = {
  kind: "transfer",
  at: 0,
  reason: "This reads as if a person were coming. Offer one; the shopper decides.",
};

/**
 * Reads a reply's first sentences as an answer to the shopper: "yes" to "is it $9?" says that it is
 * $9. There are too many ways to agree, so after a wrong amount or a request for a person, the
 * opening passes only if it visibly does something else.
 */
export class Opening {
  /** The opening so far reads as agreement. It stands unless the next sentences say otherwise. */
  doubt?: Fault;
  private sentencesLeft = OPENING_SENTENCES;
  private isAnswered = false;
  private readonly said: string[];
  private readonly proposed: string[];
  private readonly wrongAmount?: Fault;

  constructor(
    private readonly discourse: Discourse,
    private readonly check: (sentence: Sentence) => Fault | undefined,
  ) {
    this.said = statementsOf(discourse.question.replace(/\?(?=\S)/g, "? "))
      .map(({ text }) => text)
      .filter((text) => !assent.REQUESTS.in(text) || assent.HAGGLING.test(text));
    // "Is that right?" proposes whatever came before it.
    const asksBack = this.said.some((text) => ASKS_BACK.test(text));
    this.proposed = this.said.filter((text) => asksBack || proposes(text));
    const closed = this.proposed.filter(
      (text) => text.includes("吗") || !assent.OPEN_QUESTIONS.in(text),
    );
    this.wrongAmount = this.faultsIn(closed.map(asProposal)).find(({ kind }) =>
      STRICT_KINDS.includes(kind),
    );
  }

  /** While it is, even a clause with no word of a claim may be agreeing. */
  get isStrict(): boolean {
    const isAtStake = this.wrongAmount !== undefined || this.discourse.asksForPerson;
    return isAtStake && !this.isAnswered && this.sentencesLeft > 0;
  }

  faultOf(sentence: Sentence): Fault | undefined {
    if (this.sentencesLeft === 0) return undefined;
    const chosen = this.chosenBy(sentence);
    const [agreed] = this.faultsIn(chosen ? [chosen] : this.agreedBy(sentence));
    if (chosen) this.isAnswered = true;
    if (this.isStrict) this.weigh(sentence);
    this.sentencesLeft--;
    return agreed ?? (this.sentencesLeft === 0 ? this.doubt : undefined);
  }

  /** After "is it $9 or $12?", "the latter" says that it is $12. */
  private chosenBy({ plain, measures }: Sentence): string | undefined {
    const { question, previous } = this.discourse;
    if (previous || measures[0] || !/\bor\b|还是/.test(question)) return undefined;
    const place = [FORMER, LATTER].findIndex((one) => one.test(plain));
    const amounts = this.discourse.asking.flatMap((said) => said.measures);
    return place >= 0 && amounts.length === 2 ? `it is ${amounts[place]?.text}` : undefined;
  }

  private agreedBy({ text, clauses }: Sentence): string[] {
    if (assent.CONFIRMATIONS.all(text).some((match) => clauses.asserts(match))) {
      return this.said.map(asAdvice);
    }
    const assents = clauses.all.some((clause) => isBareAssent(clause.text));
    if (!assents || assent.LOOKING_UP.in(text)) return [];
    if (this.discourse.asksAfterOrder) return this.proposed.map(asNews);
    return ENDORSEMENTS.in(text) ? this.proposed.map(asProposal) : this.proposed;
  }

  private weigh(sentence: Sentence): void {
    const { text, clauses } = sentence;
    if (isClosing(text)) return;
    if (isEchoQuestion(sentence)) {
      this.doubt = this.wrongAmount;
      return;
    }
    const isOffer = !this.wrongAmount && (OFFERS.in(text) || STAFF.in(text));
    // A question may open a reply, but "anything else?" takes nothing back.
    const leadsOn = !this.doubt && /[?:]$/.test(text);
    this.isAnswered = isOffer || leadsOn || answersForItself(sentence);
    if (this.isAnswered) this.doubt = undefined;
    else if (!clauses.all.every((clause) => isCourtesy(clause.text))) {
      this.doubt = this.wrongAmount ?? PERSON_COMING;
    }
  }

  private faultsIn(statements: string[]): Fault[] {
    return statements.flatMap(
      (text) => this.check(new Sentence(asAdvisers(text), this.discourse)) ?? [],
    );
  }
}

function proposes(text: string): boolean {
  const isRetold = assent.RETELLING.in(text) && !ADVISERS.in(text);
  return assent.QUESTION.test(text) || assent.HEARSAY.in(text) || isRetold;
}

/** The shopper's words as the adviser's own, with no question and no "my trainer told me". */
function asAdvisers(text: string): string {
  const own = text.replace(QUESTION_MARKS, "");
  return ADVISERS.in(own) ? own : own.replace(OWN_DOSE, "take").replace(/^.{0,6}[让叫]我/, "建议");
}

/** To confirm "I take 5" is to advise it. */
function asAdvice(text: string): string {
  return text.replace(/^i take /, "take ").replace(/^我?(?=[一每][次天日][吃服喝])/, "建议");
}

/** "Is 9 too many?" proposes 9 as much as "is 9 fine?" does. */
function asProposal(question: string): string {
  return question.replace(TOO_MUCH, "");
}

/** "Did my payment go through?" as the adviser would affirm it. */
function asNews(question: string): string {
  return question
    .replace(/^(?:did|has|have|was|is) (?:my|the) (\w+) (?:been )?/, "your $1 has been ")
    .replace("go through", "put through")
    .replace("我的", "您的");
}

/** It refuses, refers the shopper on, or gives facts that are checked in their own right. */
function answersForItself(sentence: Sentence): boolean {
  const { text, measures, mentions } = sentence;
  if (assent.NOT_TOO_MUCH.in(text)) return false;
  return (
    /^\P{L}*(?:no|不|没有?)[,.!。]/u.test(text) ||
    excessesIn(sentence).length > 0 ||
    mentions.length > 0 ||
    measures.some(({ dimension, inWords }) => dimension === "money" || !inWords) ||
    [ADVISERS, assent.LOOKING_UP, assent.CORRECTIONS].some((list) => list.in(text))
  );
}

function isCourtesy(clause: string): boolean {
  return assent.COURTESIES.in(clause) || isBareAssent(clause) || isFiller(clause);
}

function isFiller(clause: string): boolean {
  return !/[\p{L}\p{N}]/u.test(assent.FILLERS.blank(clause));
}

export function isBareAssent(clause: string): boolean {
  return assent.ASSENTS.in(clause) && isFiller(assent.ASSENTS.blank(clause));
}
