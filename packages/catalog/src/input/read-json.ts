import { CatalogError } from "../catalog-error.ts";
import { MAX_NESTING, overLimit } from "../limits.ts";
import { storedNumber } from "../table.ts";
import { feedLines, type Text } from "./decode.ts";
import { type Fields, isFields, type OnRecord } from "./fields.ts";

/** Lists under these keys are read an item at a time. One under another key is first held whole. */
const LIST_KEY =
  /^(?:products?|items|data|results?|records|rows|list|goods|edges|nodes|[商产產]品(?:列表)?)$/i;
const PRODUCT_KEY = /^(?:id|sku|handle|price|variants|售[价價]|[价價]格)$/i;
const MAX_TOKENS_HELD = 10_000_000;

/** Finds the products in JSON or JSON Lines, however the list is wrapped. */
export async function readJson(text: Text, name: string, onRecord: OnRecord): Promise<void> {
  const { Tokenizer, TokenParser, TokenType } = await import("@streamparser/json");
  const tokenizer = new (class extends Tokenizer {
    protected override parseNumber = (number: string) => storedNumber(number) as number;
  })({ separator: "" });
  const parser = new TokenParser({ separator: "" });
  const startLines: number[] = [];
  let [line, startLine, tokensHeld, hadList] = [1, 1, 0, false];

  tokenizer.onToken = (info) => {
    const { token } = info;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) startLines.push(line);
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      startLine = startLines.pop() ?? line;
    }
    if (startLines.length > MAX_NESTING) throw overLimit(name, MAX_NESTING, "levels of nesting");
    if (++tokensHeld > MAX_TOKENS_HELD) {
      throw overLimit(
        name,
        MAX_TOKENS_HELD,
        "values in a product",
        'list the products under "products"',
      );
    }
    parser.write(info);
  };
  parser.onValue = ({ value, parent, stack }) => {
    if (typeof value !== "object") return;
    const isRoot = stack.length === 0;
    const isListed = Array.isArray(parent) && stack.slice(1).every(isWrapper);
    if (!isRoot && !isListed) return;
    if (isListed) parent.pop();
    if (isListed || !hadList) {
      for (const record of recordsIn(value, isRoot)) onRecord(record, startLine);
    }
    [tokensHeld, hadList] = [0, isListed];
  };

  try {
    for await (const piece of text.pieces()) {
      line = feedLines(piece, line, (part, partLine) => {
        line = partLine;
        tokenizer.write(part);
      });
    }
    tokenizer.end();
    if (startLines.length > 0) throw new SyntaxError("Cut off");
  } catch (error) {
    if (error instanceof CatalogError) throw error;
    // The parser's message may quote a private value.
    throw new CatalogError(
      "damaged_file",
      `${name} is cut off or is not valid JSON on line ${line}; ` +
        "correct it there or export the file again.",
    );
  }
}

function isWrapper({ key, value }: { key?: string | number; value?: unknown }): boolean {
  return isFields(value) && LIST_KEY.test(String(key)) && !isProduct(value);
}

function isProduct(fields: Fields): boolean {
  return Object.keys(fields).some((key) => PRODUCT_KEY.test(key));
}

function recordsIn(value: unknown, isRoot: boolean): Fields[] {
  if (Array.isArray(value)) return value.flatMap((item) => recordsIn(item, false));
  if (!isFields(value)) return [];
  if (Array.isArray(value.products) && !("price" in value)) return recordsIn(value.products, false);
  if (isProduct(value)) return [value];
  const inner = value.product ?? value.node;
  if (isFields(inner)) return [inner];
  if (!isRoot) return [value];

  const members = Object.values(value);
  const [longest] = members.filter(Array.isArray).sort((a, b) => b.length - a.length);
  const isNamed = "name" in value || "title" in value;
  if (longest?.every(isFields) && (!isNamed || longest.some(isProduct))) return longest;
  if (members.every(isFields)) {
    return members.flatMap((member) => recordsIn(member, members.length === 1));
  }
  const isErrorReply = "error" in value || "errors" in value || "message" in value;
  return isErrorReply ? [] : [value];
}
