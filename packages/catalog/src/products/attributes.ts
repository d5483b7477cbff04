import { knownFact } from "../formats/facts.ts";
import type { Attribute, Fact } from "../formats/format.ts";
import { isConfidential } from "../formats/header.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { checkedRole, factOfRole } from "../mapping/apply-role.ts";
import type { ColumnMapping } from "../mapping/roles.ts";
import { singleLine } from "../values/text.ts";

/** Judges facts that rows name themselves, by the same rules as columns. */
export class Attributes {
  readonly privateNames = new Set<string>();
  readonly #facts = new Map<string, Fact | undefined>();
  readonly #mapping: ColumnMapping;

  constructor(mapping: ColumnMapping) {
    this.#mapping = mapping;
  }

  /** The same object for the same name, or undefined for a private one. */
  factOf({ name, isShown }: Attribute): Fact | undefined {
    const key = `${isShown} ${name}`;
    if (!this.#facts.has(key)) this.#facts.set(key, this.#judge(singleLine(name), isShown));
    return this.#facts.get(key);
  }

  #judge(name: string, isShown: boolean): Fact | undefined {
    const role = checkedRole(name, this.#mapping);
    const label = name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
    const shown = isShown && !isConfidential(name) ? { label, kind: undefined } : undefined;
    const fact = role ? factOfRole(label, role) : (knownFact(label) ?? shown);
    if (!fact && this.privateNames.size < MAX_COLUMNS) this.privateNames.add(name);
    return fact;
  }
}
