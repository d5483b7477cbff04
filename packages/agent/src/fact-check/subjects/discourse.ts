import type { Product } from "@askshelf/protocol";
import { type Quantity, readQuantities } from "../numbers/quantities.ts";
import { normalize } from "../text/normalize.ts";
import type { Evidence } from "../types.ts";
import { COMPARISONS, NOT_PRODUCTS, ORDINALS, PRONOUNS, RELATIVES } from "../words/reference.ts";
import { type Statement, statementsOf } from "./facts.ts";
import { findMentions } from "./mentions.ts";
import type { Mention } from "./names.ts";

/** The evidence, and which of its products the reply is talking about so far. */
export class Discourse {
  readonly products: Product[];
  /** What "it" means now. */
  current: Product[];
  private readonly focus: Product[];
  private readonly named = new Set<Product>();
  private policyStatements?: Statement[];
  private shopperStatements?: Statement[];

  constructor(readonly evidence: Evidence) {
    // A product that was read twice counts as it was read last.
    const byId = new Map(evidence.products.map((product) => [product.id, product]));
    this.products = [...byId.values()];
    const focus = evidence.focusIds.flatMap((id) => byId.get(id) ?? []);
    this.focus = focus.length > 0 ? focus : this.products;
    this.current = this.focus;
    if (this.focus.length > 1) this.followQuestion();
  }

  get policy(): Statement[] {
    this.policyStatements ??= this.evidence.passages.flatMap(({ title, text }) =>
      statementsOf(`${title}\n${text}`),
    );
    return this.policyStatements;
  }

  get shopper(): Statement[] {
    this.shopperStatements ??= this.evidence.shopperTexts.flatMap((text) => statementsOf(text));
    return this.shopperStatements;
  }

  get question(): string {
    return normalize(this.evidence.shopperTexts.at(-1)?.slice(-600) ?? "").trim();
  }

  /** What "they" and "the second one" refer to. */
  get listed(): Product[] {
    return this.named.size > 1 ? [...this.named] : [...new Set([...this.focus, ...this.named])];
  }

  mentionsIn(text: string, quantities: Quantity[]): Mention[] {
    const names = findMentions(text, quantities, this.products, this.current);
    // "The second one, Zinc Plus" needs no guess.
    const isNamed = ({ start, end }: Mention): boolean =>
      names.some(
        (name) =>
          name.end > start && name.start < end + 16 && !/\d/.test(text.slice(end, name.start)),
      );
    const references = this.referencesIn(text).filter((reference) => !isNamed(reference));
    return [...names, ...references].sort((a, b) => a.start - b.start);
  }

  /** Moves on to the products that a sentence was about. */
  advance(text: string, mentions: Mention[]): void {
    const topics = mentions.filter(({ start }) => !COMPARISONS.endsAt(text, start));
    const last = topics.at(-1);
    if (!last) return;
    const subjects = PRONOUNS.in(text.slice(last.end)) ? [last] : topics;
    this.current = [...new Set(subjects.flatMap(({ products }) => products))];
    for (const { products, isReference } of mentions) {
      if (products[0] && products.length === 1 && !isReference) this.named.add(products[0]);
    }
  }

  private referencesIn(text: string): Mention[] {
    const { listed } = this;
    const ordinals = ORDINALS.all(text)
      .filter(({ end }) => !NOT_PRODUCTS.startsAt(text, end))
      .map((match) => ({ ...match, products: listed.slice(match.meaning).slice(0, 1) }));
    const relatives = RELATIVES.all(text).map((match) => ({
      ...match,
      products: listed.length > 1 ? this.relative(match.meaning) : [],
    }));
    return [...ordinals, ...relatives]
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
    if (asked.length > 0) this.current = [...new Set(asked)];
  }
}
