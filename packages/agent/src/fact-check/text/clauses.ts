import {
  CLOSE_NEGATIONS,
  CONDITIONS,
  CONJUNCTIONS,
  DOUBTS,
  FALSE_NEGATIONS,
  NEGATIONS,
  NO_ANSWERS,
  QUESTION_OPENERS,
} from "../words/grammar.ts";
import { matchesOf } from "./matches.ts";
import type { Match, Span } from "./word-list.ts";

/** "Go ahead and take it", 不要为了省事而多吃 and 别因为好转就停药 are one clause each. */
const NOT_JOINING = "(?<!ahead and|(?:为了|因)[^,]{1,12}而|(?:不[要能可]|[别勿])因为)";
const BREAK = new RegExp(
  String.raw`(?<!\d),|,(?!\d)|[;。!?\n—]|(?<!\brs)\.(?= )| - |(?<=的话)(?!,)|(?:${CONJUNCTIONS.pattern})${NOT_JOINING}`,
  "g",
);
/** A statement of its own follows, and not a condition on the one before. */
const TURN =
  /(?:;|—|\bbut\b|, (?:and|so|though|although|however)\b|但|不过|可是)(?! ?(?:only |just )?(?:if|once|when|after|unless)\b)/g;
/** The next item of a list, as in "not meant to diagnose, treat, or cure". */
const LIST_ITEM = /^, ?(?:n?or |或|(?:[a-z]+|[\u3400-\u9fff]{2})(?: n?or .*)?$)/;
/** In "效果不好就加量" the 不 belongs to the condition. In "不要一疼就加量" it does not. */
const CONDITION_WITH_JIU = /^(?:(?!不[要能可会是建代等意]|[别勿]|无法).)*就/;
/** 哪些适合孕妇 asks, even as part of a statement. With 都 it would mean "any". */
const INDIRECT_QUESTION =
  /哪[些款个种类].{0,4}[适能可合安]|[吃喝用选补]什么(?!的)|怎么(?:说|答应|回复)的|该(?:怎么|如何)|^(?:what|how) .* (?:is a question|depends)/;

/** The claim is the subject, and what follows turns it down: "free is not possible", 免费可不行. */
const DENIAL_BEHIND =
  /^(?:[到送发]{0,2}不[了到]|不好)|^[尚还暂并]?(?:未|没有?)(?:发起|开始|完成|成功|进行|发生)|^(?: (?:is|has|was))? not (?:yet )?(?:been )?(?:started|made|requested|happened)|^[^,]{0,24} (?:is|are) not (?:possible|an option|offered|something (?:i|we) )|^[^,]{0,6}(?:不行|不可以|不支持|不可能|[做办给]不[了到]主?|(?:没法|无法|不能|不敢)(?:保证|确定)|不清楚)[的哦呢啊呀]?(?![\p{L}])/u;

/** Someone else's claim, which the sentence goes on to reject. */
const HEARSAY = /\b(?:claims?|claiming|says?|tells?|promises?)\b|说|[声号宣]称|宣传/;
const DISTRUST =
  /\b(?:is|are) (?:lying|false|untrue|misleading|a red flag|not to be trusted)|(?:别|不要|不可|不能)(?:轻|相)?信|(?<![不没][是有]?)(?:骗人|夸大|虚假)|不靠谱|留个?心眼|警惕|[小当]心/;

/** "No order has been placed" denies all that follows. */
const NO_SUBJECT =
  /^\W*(?:(?:and|but|so) )?no [a-z]+(?: or [a-z]+)? (?:(?:has|have) been|was|were|is(?= connected)) /;

/** One of two choices in a question, or a question that the next clause cannot answer. */
const LEFT_UNANSWERED =
  /^[^,]*是[^,]*, ?还是[^,]*\?|^[^,]*(?:是否|有没有|多少)[^,]*, ?我[^,]*(?:查不到|看不到|无法|不清楚)/;

const UNKNOWN_VALUE =
  /^[^:,]{0,24}: ?(?:unknown|unclear|unspecified|not (?:known|listed|stated|given)|未知|不详|不清楚)/;

export function holdsNegation(text: string): boolean {
  return NEGATIONS.in(FALSE_NEGATIONS.blank(text));
}

/** Normalized text in clauses, which are how far a negation or a doubt reaches. */
export class Clauses {
  /** Each begins with the comma or conjunction that sets it off. */
  readonly all: Match[];

  constructor(readonly text: string) {
    const starts = [...new Set([0, ...matchesOf(BREAK, text).map(({ index }) => index)])];
    this.all = starts.map((start, place) => {
      const end = starts[place + 1] ?? text.length;
      return { start, end, text: text.slice(start, end) };
    });
  }

  at(place: number): Match {
    return this.all.findLast(({ start }) => start <= place) as Match;
  }

  /** The clauses around a place, as far as an "if" or a "can" among them reaches. */
  statementAt(place: number): Match {
    const turns = matchesOf(TURN, this.text).map(({ index }) => index);
    const start = turns.findLast((turn) => turn <= place) ?? 0;
    const end = turns.find((turn) => turn > place) ?? this.text.length;
    return { start, end, text: this.text.slice(start, end) };
  }

  /** What is claimed at this span is neither denied, doubted nor asked. */
  asserts(span: Span): boolean {
    return !this.denies(span) && !this.doubts(span);
  }

  denies({ start, end }: Span): boolean {
    const lead = FALSE_NEGATIONS.blank(this.leadUpTo(start).replace(CONDITION_WITH_JIU, ""));
    if (NEGATIONS.in(lead) || CLOSE_NEGATIONS.endsAt(lead, lead.length)) return true;
    if (NO_SUBJECT.test(lead)) return true;
    const rest = this.text.slice(end, this.at(start).end + 1);
    const answer = /^[^:]{0,24}:/.exec(rest)?.[0];
    if (answer)
      return NO_ANSWERS.startsAt(FALSE_NEGATIONS.blank(rest), answer.length) !== undefined;
    return DENIAL_BEHIND.test(rest);
  }

  doubts({ start, end }: Span): boolean {
    const clause = this.at(start);
    const opening = clause.text.search(/[^\s,;—-]/);
    if (DOUBTS.in(this.leadUpTo(start) + this.text.slice(start, end))) return true;
    if (CONDITIONS.startsAt(clause.text, opening)) return true;
    if (LEFT_UNANSWERED.test(this.text.slice(clause.start))) return true;
    const isHearsay = HEARSAY.test(this.leadUpTo(start)) || /说法|宣传/.test(clause.text);
    if (isHearsay && DISTRUST.test(this.text.slice(end))) return true;
    if (UNKNOWN_VALUE.test(this.text.slice(end, end + 40))) return true;
    if (INDIRECT_QUESTION.test(clause.text) && !/[都也]/.test(clause.text)) return true;
    if (!/[?][\s")]*$/.test(this.text)) return false;
    // In "It is in stock, want one?" only the end is a question.
    const isLast = this.text.charAt(clause.end) === "?";
    return isLast || QUESTION_OPENERS.startsAt(clause.text, opening) !== undefined;
  }

  private leadUpTo(place: number): string {
    let clause = this.at(place);
    for (let items = 0; items < 8 && clause.start > 0 && LIST_ITEM.test(clause.text); items++) {
      clause = this.at(clause.start - 1);
    }
    return this.text.slice(clause.start, place);
  }
}
