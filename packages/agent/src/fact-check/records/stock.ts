import type { Product } from "@askshelf/protocol";
import type { Sentence } from "../subjects/sentence.ts";
import { normalize } from "../text/normalize.ts";
import type { Match } from "../text/word-list.ts";
import { PLENTIFUL, SCARCE } from "../words/records.ts";
import { SOLD_OUT } from "../words/service.ts";
import type { Entry } from "./entries.ts";

const STOCK_NAME = /stock|availab|inventory|on hand|库存|有货/;
const FEW = 10;

/** A stock tool says of the claim's product what the claim says. */
export function recordGivesStock(sentence: Sentence, claim: Match, saysGone: boolean): boolean {
  const { products } = sentence.subjectOf(claim);
  return sentence.entriesAt(claim.start).some((entry) => {
    const named = sentence.discourse.products.filter((product) => names(entry, product));
    if (named.length > 0 && !named.some((product) => products.includes(product))) return false;
    const { isThere, count } = levelOf(entry);
    if (isThere !== !saysGone) return false;
    const saysItself = entry.fields.some(({ text }) => SCARCE.in(text));
    if (SCARCE.in(claim.text)) return saysItself || (count !== undefined && count <= FEW);
    return !PLENTIFUL.in(sentence.clauses.at(claim.start).text) || (count ?? 0) > FEW;
  });
}

export function levelOf({ tool, fields }: Entry): { isThere?: boolean; count?: number } {
  const isStockTool = STOCK_NAME.test(tool) || fields.some(({ name }) => STOCK_NAME.test(name));
  if (!isStockTool) return {};
  const own = fields.filter(
    ({ name }) => STOCK_NAME.test(name) || /quantity|qty|status|数量/.test(name),
  );
  const count = own.find(({ value }) => typeof value === "number")?.value as number | undefined;
  const flag = own.find(({ value, text }) => typeof value !== "number" && !/\d/.test(text));
  if (!flag) return { isThere: count === undefined ? undefined : count > 0, count };
  const said = String(flag.value).replaceAll("_", " ").toLowerCase();
  const isNo = SOLD_OUT.in(said) || /^(?:false|no|unavailable|outofstock|unknown)\b/.test(said);
  return { isThere: SOLD_OUT.in(flag.name) ? isNo : !isNo, count };
}

function names({ fields }: Entry, { id, title, variants }: Product): boolean {
  const own = [id, title, ...variants.flatMap(({ sku }) => sku ?? [])].map(normalize);
  return fields.some(({ text, value }) => typeof value === "string" && own.includes(text));
}
