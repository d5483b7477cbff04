import type { Product } from "@askshelf/protocol";
import { type Measure, toMeasures } from "../numbers/measures.ts";
import { readQuantities } from "../numbers/quantities.ts";
import type { Entry } from "../records/entries.ts";
import type { Citations } from "../records/records.ts";
import { Clauses } from "../text/clauses.ts";
import { extractLinks } from "../text/links.ts";
import { normalize } from "../text/normalize.ts";
import { withoutOpener } from "../text/padding.ts";
import type { Span } from "../text/word-list.ts";
import {
  COMPARISONS,
  COORDINATION,
  EVERY,
  FORWARD_LINK,
  INDEFINITES,
  PLURALS,
  PRONOUNS,
} from "../words/reference.ts";
import type { Discourse } from "./discourse.ts";
import { factsOf, type Statement } from "./facts.ts";
import type { Mention } from "./names.ts";
import { namesStranger } from "./strangers.ts";
import { Subject } from "./subject.ts";
import { masked } from "./terms.ts";
import { isYardstick } from "./yardsticks.ts";

const LINE_MARKER = /^[\s#>*•+-]*(?:\(?\d{1,2}(?:[.)]\**\s|[、）]|\.(?=\D)|\ufe0f?\u20e3)|[①-⑩])?/;
const SAME_AS = /\bthe same [a-z ]{0,12}as\b|^的?(?:价格|价钱|售价)[和跟与] ?$/;
const SPACE_IN_CHINESE = /(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])(?![^ ,]*:)/g;
// Both are Latin-1, as patterns run faster on such text.
const TITLE_MASK = "§";
const RECORD_MASK = "¶";
/** The "!" that ends a title ends no clause. */
const TITLES_OWN_MARK = /(?<=§)!(?= [a-z])/g;

/** One sentence of the reply, read for the checks. */
export class Sentence {
  /** Normalized, without its list marker and with a mark in the place of each link. */
  readonly plain: string;
  /** The same with titles and citations masked, so that a name is never read as a claim. */
  readonly text: string;
  readonly links: string[];
  readonly mentions: Mention[];
  readonly cited: Citations;
  readonly clauses: Clauses;
  readonly measures: Measure[];
  /** It is about a product that no tool returned. */
  private readonly isAboutStranger: boolean;
  private readonly carried: Product[];

  constructor(
    readonly raw: string,
    readonly discourse: Discourse,
  ) {
    const { text, links } = extractLinks(raw.replace(LINE_MARKER, ""));
    this.links = links;
    this.plain = withoutOpener(normalize(text).trim());
    const quantities = readQuantities(this.plain);
    this.carried = discourse.current;
    this.mentions = discourse.mentionsIn(this.plain, quantities);
    this.isAboutStranger = !this.mentions[0] && namesStranger(raw, discourse.products);
    const names = this.mentions.filter(({ isTitle, isReference }) => isTitle || isReference);
    this.cited = discourse.records.citedIn(this.plain);
    const { codes, dates, texts } = this.cited;
    const citations = [...codes, ...dates, ...texts].sort((a, b) => a.start - b.start);
    const unnamed = masked(masked(this.plain, citations, RECORD_MASK), names, TITLE_MASK).replace(
      TITLES_OWN_MARK,
      TITLE_MASK,
    );
    // Around bold words, a space is no pause.
    this.text = / \*|\* /.test(text)
      ? unnamed
      : withPauses(unnamed, [...this.mentions, ...quantities]);
    this.clauses = new Clauses(this.text);
    const stated = quantities.filter(({ start }) => this.text[start] === this.plain[start]);
    this.measures = toMeasures(stated, this.clauses);
  }

  /** Every product that a sum or a difference in this sentence may involve. */
  get involved(): Product[] {
    const named = this.mentions.flatMap(({ products }) => products);
    const others = new Set(named).size > 1 ? [] : [...this.carried, ...this.discourse.listed];
    return [...new Set([...named, ...others])];
  }

  /** What the shop wrote that this sentence may rest on. */
  get sources(): Statement[] {
    return [...this.discourse.policy, ...this.involved.flatMap(factsOf)];
  }

  /** The orders, cases or stock levels that the words at this place are about. */
  entriesAt(place: number): Entry[] {
    return this.discourse.records.at(this.cited, this.text, place);
  }

  subjectOf(span: Span): Subject {
    const { text, mentions } = this;
    if (this.isAboutStranger) return new Subject([], true);
    const within = mentions.find(({ start, end }) => start <= span.start && span.start < end);
    if (within) return new Subject([within.products], true);
    const before = mentions.filter(({ end }) => end <= span.start);
    const next = mentions.find(({ start }) => start >= span.end);
    const gap = next && text.slice(span.end, next.start);
    const isLinked = gap !== undefined && FORWARD_LINK.test(gap) && (gap.trim() || !before[0]);
    if (next && isLinked) return new Subject([next.products], true);

    const asked = mentions[0] ? undefined : this.askedInTurn(span);
    if (asked) return new Subject([[asked]], true);

    const announced = before[0] ? undefined : this.announcedBy(span);
    if (announced) return new Subject([announced.products], true);

    const topics = before.filter((mention) => !this.isBystander(mention, span));
    if (topics.length > 0) return this.subjectAmong(topics, span);
    const hasPronoun = PRONOUNS.in(text.slice(0, span.start).replace(/^got it\b/, ""));
    const isAhead = next && !COMPARISONS.endsAt(text, next.start);
    if (isAhead && (!hasPronoun || this.carried.length !== 1)) {
      return new Subject([next.products], true);
    }
    if (hasPronoun) return new Subject([this.carried], true);
    if (!PLURALS.in(text)) {
      const isRange = this.measures.some(({ inRange, bound }) => inRange || bound === "from");
      return new Subject([this.carried], false, isRange || INDEFINITES.in(text));
    }
    const all = this.carried.length > 1 ? this.carried : this.discourse.listed;
    const isEvery = EVERY.in(text) && (all.length === 2 || !/both|两/.test(text));
    return new Subject(isEvery ? all.map((product) => [product]) : [all], false, !isEvery);
  }

  /** After "how much are A and B?", a bare "$1 and $2" pairs them in order. */
  private askedInTurn(span: Span): Product | undefined {
    const [first, second, third] = this.measures;
    const { asked, previous } = this.discourse;
    if (!first || !second || third || previous || asked.length !== 2 || first.inRange) return;
    if (!/^ ?(?:and|[,、和]) ?$/.test(this.text.slice(first.end, second.start))) return;
    return asked[[first, second].findIndex(({ start }) => start === span.start)];
  }

  /** "One at $1 and one at $2: A and B" pairs them in order. */
  private announcedBy(span: Span): Mention | undefined {
    const prices = this.measures.filter(
      ({ dimension, end }) => dimension === "money" && end <= (this.mentions[0]?.start ?? 0),
    );
    if (prices.length < 2 || prices.length !== this.mentions.length) return undefined;
    return this.mentions[prices.findIndex(({ start }) => start === span.start)];
  }

  /** In "cheaper than B, at $9" the price is not B's. In "cheaper than B ($12)" it is. */
  private isBystander(mention: Mention, span: Span): boolean {
    if (!isYardstick(this.text, mention, this.mentions)) return false;
    const gap = this.text.slice(mention.end, span.start);
    return !/^[ \ufffc]*(?:\([^)]*|的 ?|at |,? which [^,]*)?$/.test(gap);
  }

  private subjectAmong(before: Mention[], span: Span): Subject {
    const group = before.slice(-1);
    for (const mention of before.slice(0, -1).reverse()) {
      const gap = this.text.slice(mention.end, group[0]?.start);
      if (!COORDINATION.test(gap) && !SAME_AS.test(gap)) break;
      // In "A and B, the former is $9" the names only introduce the reference.
      if (group[0]?.isReference && !mention.isReference) break;
      group.unshift(mention);
    }
    // "A and B cost $1 and $2" pairs them in order.
    const measure = this.measures.find(({ start }) => start === span.start);
    const peers = this.measures.filter(
      ({ dimension, start }) => dimension === measure?.dimension && start > (group[0]?.start ?? 0),
    );
    const paired = measure && peers.length >= group.length && group[peers.indexOf(measure)];
    const chosen = paired && !measure.inRange ? [paired] : group;
    const groups = chosen.map(({ products }) => products);
    return new Subject(measure?.inRange ? [groups.flat()] : groups, true, measure?.inRange);
  }
}

/** In Chinese chat, a space or an emoji does a comma's work, unless it sets off a name or an amount. */
function withPauses(text: string, spaced: Span[]): string {
  return text.replace(SPACE_IN_CHINESE, (space, place: number) =>
    spaced.some(({ start, end }) => start <= place + 1 && place <= end) ? space : ",",
  );
}
