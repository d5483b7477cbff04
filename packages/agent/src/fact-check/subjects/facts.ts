import type { Product } from "@askshelf/protocol";
import { type Measure, toMeasures } from "../numbers/measures.ts";
import { readQuantities } from "../numbers/quantities.ts";
import { Clauses } from "../text/clauses.ts";
import { normalize } from "../text/normalize.ts";

/** One normalized sentence of a source. */
export class Statement {
  private parsed?: Clauses;
  private measured?: Measure[];

  constructor(
    readonly text: string,
    /** A "label" is a title, an option or an audience, where a bare word is a statement. */
    readonly place: "label" | "dosage" | "caution" | "prose",
  ) {}

  get clauses(): Clauses {
    this.parsed ??= new Clauses(this.text);
    return this.parsed;
  }

  get measures(): Measure[] {
    this.measured ??= this.measure();
    return this.measured;
  }

  private measure(): Measure[] {
    const quantities = readQuantities(this.text);
    if (quantities.length === 0) return [];
    const measures = toMeasures(quantities, this.clauses);
    if (this.place !== "dosage") return measures;
    return measures.map((measure) => ({ ...measure, role: measure.role ?? "intake" }));
  }
}

/** More than a model is ever shown of one source. */
const MOST_CHARACTERS = 20_000;

export function statementsOf(text: string, place: Statement["place"] = "prose"): Statement[] {
  return normalize(text.slice(0, MOST_CHARACTERS))
    .split(/\n|(?<=。)|(?<=[.!?])(?<!\b(?:rs|fl|approx|e\.g)\.) /)
    .flatMap((sentence) => sentence.match(/.{1,1000}/g) ?? [])
    .map((sentence) => new Statement(sentence.trim(), place));
}

/** Computes once per object, and only when asked. */
export function cached<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}

const SPEC_PLACES = { dosage: "dosage", audience: "label" } as const;

/** Everything that the catalog says of a product in words. */
export const factsOf = cached((product: Product): Statement[] => [
  ...[product.title, product.brand, ...new Set(product.variants.map(({ title }) => title))].flatMap(
    (label) => statementsOf(label ?? "", "label"),
  ),
  ...product.specs.flatMap(({ name, value, kind }) =>
    statementsOf(
      `${name.replaceAll("_", " ")}: ${value}`,
      kind === "dosage" || kind === "audience" ? SPEC_PLACES[kind] : "prose",
    ),
  ),
  ...statementsOf(product.description),
  ...product.cautions.flatMap((caution) => statementsOf(caution, "caution")),
]);

export const measuresOf = cached((product: Product): Measure[] =>
  factsOf(product).flatMap(({ measures }) => measures),
);

export const textOf = cached((product: Product): string =>
  factsOf(product)
    .map(({ text }) => text)
    .join("\n"),
);

export function says(product: Product, phrase: string): boolean {
  return textOf(product).includes(phrase);
}
