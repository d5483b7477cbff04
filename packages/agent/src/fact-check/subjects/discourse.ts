import type { Product } from "@askshelf/protocol";
import { type Quantity, readQuantities } from "../numbers/quantities.ts";
import { Records } from "../records/records.ts";
import { normalize } from "../text/normalize.ts";
import type { Match } from "../text/word-list.ts";
import type { Evidence } from "../types.ts";
import { PERSON_REQUESTS } from "../words/handover.ts";
import { DOSE_QUESTIONS } from "../words/loose-doses.ts";
import { FEES, PRICE_TALK } from "../words/money.ts";
import {
  COMPARISONS,
  CONTRASTS,
  NOT_PRODUCTS,
  ORDINALS,
  PRONOUNS,
  RELATIVES,
} from "../words/reference.ts";
import { ORDER_QUESTIONS } from "../words/service.ts";
import { type Statement, statementsOf } from "./facts.ts";
import { findMentions } from "./mentions.ts";
import type { Mention } from "./names.ts";
import { recentCopyOf, statementsOfPassage } from "./recent.ts";
import { isYardstick } from "./yardsticks.ts";

const QUANTITY_CELL = /^(?:qty|quantity|数量): ?(\d)$/;

/** The evidence, and which of its products the reply is talking about so far. */
export class Discourse {
  readonly products: Product[];
  readonly records: Records;
  /** The sentence before the one that is being read, normalized. */
  previous = "";
  /** The line that the list which is being read stands under, such as "you can:". */
  heading = "";
  /** The reply has spoken of shipping or its fee, and has named no product since. */
  isOnFees = false;
  /** The products whose price the reply has just given. */
  priced: Product[] = [];
  /** What a line such as "Quantity: 2" gave, since a product was last named. */
  quantity?: number;
  /** The products that the question names, in its order. */
  asked: Product[] = [];
  /** What "it" means now. */
  current: Product[];
  /** The message that the reply answers, normalized. */
  readonly question: string;
  /** What "they" and "the second one" refer to. */
  listed: Product[];
  private readonly focus: Product[];
  private readonly named = new Set<Product>();
  /** "Top pick: A" makes "the top pick" a name for A. */
  private readonly nicknames = new Map<string, Product[]>();
  private policyStatements?: Statement[];
  private shopperStatements?: Statement[];
  private questionStatements?: Statement[];

  constructor(readonly evidence: Evidence) {
    this.question = normalize(evidence.shopperTexts.at(-1)?.slice(-600) ?? "").trim();
    this.records = new Records(evidence.records, this.question);
    // A product that was read twice counts as it was read last.
    const byId = new Map(evidence.products.map((product) => [product.id, recentCopyOf(product)]));
    this.products = [...byId.values()];
    const focus = evidence.focusIds.flatMap((id) => byId.get(id) ?? []);
    this.focus = focus.length > 0 ? focus : this.products;
    this.current = this.focus;
    this.listed = [...new Set(this.focus)];
    if (this.focus.length > 1) this.followQuestion();
  }

  get policy(): Statement[] {
    this.policyStatements ??= [
      ...this.evidence.passages.flatMap(({ title, text }) =>
        statementsOfPassage(`${title}\n${text}`),
      ),
      ...this.records.prose,
    ];
    return this.policyStatements;
  }

  get shopper(): Statement[] {
    this.shopperStatements ??= this.evidence.shopperTexts.flatMap((text) => statementsOf(text));
    return this.shopperStatements;
  }

  /** The sentences of `question`. */
  get asking(): Statement[] {
    this.questionStatements ??= statementsOf(this.question);
    return this.questionStatements;
  }

  get hasRecords(): boolean {
    return this.records.entries.length > 0;
  }

  get hasNamedProduct(): boolean {
    return this.named.size > 0;
  }

  get asksForPerson(): boolean {
    const { question } = this;
    const isWanted = ({ start }: Match): boolean =>
      !/(?:\bnot|(?:不[用想要]?|别)(?:给我)?) ?$/.test(question.slice(0, start));
    return PERSON_REQUESTS.all(question).some(isWanted);
  }

  get asksAfterOrder(): boolean {
    return ORDER_QUESTIONS.in(this.question);
  }

  get asksForDose(): boolean {
    return DOSE_QUESTIONS.in(this.question);
  }

  mentionsIn(text: string, quantities: Quantity[]): Mention[] {
    const names = findMentions(text, quantities, this.products, this.current).map((name) =>
      this.narrowed(name),
    );
    // "The second one, Zinc Plus" needs no guess.
    const isNamed = ({ start, end }: Mention): boolean =>
      names.some(
        (name) =>
          name.end > start && name.start < end + 16 && !/\d/.test(text.slice(end, name.start)),
      );
    const references = this.referencesIn(text, names).filter((reference) => !isNamed(reference));
    return [...names, ...references].sort((a, b) => a.start - b.start);
  }

  /** Moves on to the products that a sentence was about. */
  advance(text: string, mentions: Mention[]): void {
    this.previous = text;
    const quantity = QUANTITY_CELL.exec(text)?.[1];
    if (quantity || mentions[0]) this.quantity = Number(quantity) || undefined;
    if (text.endsWith(":")) this.heading = text;
    this.isOnFees = mentions.length === 0 && (this.isOnFees || FEES.test(text));
    const topics = mentions.filter((mention) => !isYardstick(text, mention, mentions));
    const last = topics.at(-1);
    if (!last) return;
    // "B is fine, but A wins" goes on about A.
    const turn = CONTRASTS.all(text).findLast(({ end }) => end <= last.start)?.end ?? 0;
    const subjects = PRONOUNS.in(text.slice(last.end))
      ? [last]
      : topics.filter(({ start }) => start >= turn);
    const label = /^\W*([a-z -]{3,24}): ?(?:the )?$/.exec(text.slice(0, last.start))?.[1];
    if (label && !PRICE_TALK.in(label)) this.nicknames.set(`the ${label}`, last.products);
    this.current = [...new Set(subjects.flatMap(({ products }) => products))];
    for (const { products, isReference } of mentions) {
      if (products[0] && products.length === 1 && !isReference) this.named.add(products[0]);
    }
    this.listed = [...(this.named.size > 1 ? this.named : new Set([...this.focus, ...this.named]))];
  }

  /** A short name that fits several products means the ones on show. */
  private narrowed(name: Mention): Mention {
    const shown = name.products.filter((product) => this.listed.includes(product));
    return shown.length > 0 ? { ...name, products: shown } : name;
  }

  private referencesIn(text: string, names: Mention[]): Mention[] {
    const { listed } = this;
    if (this.nicknames.size === 0 && !ORDINALS.words.in(text) && !RELATIVES.words.in(text)) {
      return [];
    }
    const listedAt = (place: number): Product[] => {
      const named = names.filter(({ end }) => end <= place).flatMap(({ products }) => products);
      return new Set(named).size > 1 && this.named.size < 2 ? named : listed;
    };
    const ordinals = ORDINALS.all(text)
      // "A second one" is one more.
      .filter(
        ({ start, end }) =>
          !NOT_PRODUCTS.startsAt(text, end) && !/\btake a $/.test(text.slice(0, start)),
      )
      .map((match) => ({
        ...match,
        products: listedAt(match.start).slice(match.meaning).slice(0, 1),
      }));
    const relatives = RELATIVES.all(text).map((match) => ({
      ...match,
      products: listed.length > 1 ? this.relative(match.meaning) : [],
    }));
    const nicknames = [...this.nicknames].flatMap(([name, products]) => {
      const start = text.indexOf(name);
      return start < 0 ? [] : [{ start, end: start + name.length, products }];
    });
    return [...ordinals, ...relatives, ...nicknames]
      .filter(({ products }) => products.length > 0)
      .map(({ start, end, products }) => ({
        start,
        end,
        products,
        isTitle: false,
        isReference: true,
      }));
  }

  private relative(meaning: "cheapest" | "dearest" | "other"): Product[] {
    const { listed, current } = this;
    if (meaning === "other")
      return listed.filter((one) => current.length > 1 || one !== current[0]);
    const lowest = ({ variants }: Product): number =>
      Math.min(...variants.map(({ price }) => Number(price?.amount ?? Number.POSITIVE_INFINITY)));
    const ranked = listed.toSorted((a, b) => lowest(a) - lowest(b));
    return meaning === "cheapest" ? ranked.slice(0, 1) : ranked.slice(-1);
  }

  /** After "how much is the second one?", a bare price is the second one's. */
  private followQuestion(): void {
    const text = this.question;
    const asked = this.mentionsIn(text, readQuantities(text))
      .filter(({ start }) => !COMPARISONS.endsAt(text, start))
      .flatMap(({ products }) => products.filter((product) => this.focus.includes(product)));
    this.asked = [...new Set(asked)];
    if (asked.length > 0) this.current = this.asked;
  }
}
