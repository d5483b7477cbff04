import type { Product } from "@askshelf/protocol";

/** The products that a claim is about. Each group must hold one of which it is true. */
export class Subject {
  readonly products: Product[];

  constructor(
    readonly groups: Product[][],
    /** The sentence itself points at them, by name or by a pronoun. */
    readonly isExplicit: boolean,
    /** The sentence speaks of some among several, as in "prices start at $9". */
    private readonly meansAny = false,
  ) {
    this.products = [...new Set(([] as Product[]).concat(...groups))];
  }

  /** For a finding's reason. */
  get name(): string {
    const titles = this.products.slice(0, 3).map(({ title }) => `"${title.slice(0, 80)}"`);
    return titles.join(" or ") || "any product that was looked up";
  }

  holds(isTrueOf: (product: Product) => boolean): boolean {
    return this.groups.length > 0 && this.groups.every((group) => group.some(isTrueOf));
  }

  /** For prices and doses: true whichever product the shopper takes to be meant. */
  holdsSurely(isTrueOf: (product: Product) => boolean): boolean {
    if (this.meansAny) return this.holds(isTrueOf);
    // No wording could tell apart two products of one title.
    const isTrueOfTitle = ({ title }: Product): boolean =>
      this.products.some((product) => product.title === title && isTrueOf(product));
    return this.products.length > 0 && this.products.every(isTrueOfTitle);
  }
}
