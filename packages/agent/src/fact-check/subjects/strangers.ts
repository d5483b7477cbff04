import type { Product } from "@askshelf/protocol";
import { normalize } from "../text/normalize.ts";
import { STOP_WORDS } from "../words/grammar.ts";
import { LABELS } from "../words/reference.ts";
import { says } from "./facts.ts";

/** Capitalised words that open a sentence as its subject, or a list item in bold. */
const NAME =
  /^(?:(?:The |Our )?\**([A-Z][\w-]{1,30}(?: [A-Z][\w-]{1,30}){1,7})\**(?= is | costs | sells |, | \()|\s*(?:[-*]|\d+\.) \*\*([^*]{4,80})\*\*)/;

/** The sentence names a product that no tool returned, which must not borrow another's facts. */
export function namesStranger(raw: string, known: Product[]): boolean {
  const found = NAME.exec(raw);
  const name = normalize(found?.[1] ?? found?.[2] ?? "");
  if (!name || LABELS.in(name) || /\d|:$/.test(name)) return false;
  const [first = ""] = name.split(" ");
  return !STOP_WORDS.has(first) && !known.some((product) => says(product, first));
}
