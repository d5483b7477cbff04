import { knownFact } from "../formats/facts.ts";
import { isConfidential } from "../formats/header.ts";
import type { Value } from "../table.ts";

/** An object of a JSON file, or an item of an XML feed. */
export type Fields = Record<string, unknown>;
export type OnRecord = (record: Fields, line: number) => void;
export type FlatFields = Map<string, Value>;

const PICTURES = /image|photo|picture|thumbnail|media|[图圖]/i;
const NAMED_THINGS = /brand|manufacturer|categor|collection|tags?$|品牌|分[类類]/i;
const PAIR_NAMES = ["name", "key", "label", "attribute_name"];
const PAIR_VALUES = ["value", "values", "option", "options", "terms", "attribute_value"];

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A cell for each path, such as "prices.price". The items of a list take a line each. */
export function flatten(record: Fields): FlatFields {
  const flat: FlatFields = new Map();
  const put = (path: string, value: Value) => {
    const known = flat.get(path);
    flat.set(path, known ? `${known}\n${value}` : value);
  };
  const putPair = (path: string, name: string, value: unknown, isVisible: boolean) => {
    // In a column of its own, it stays private and is listed in the report.
    if (!isVisible || isConfidential(name)) put(`${path}: ${name}`, textOf(value));
    else if (textOf(value)) put(path, `${name}: ${textOf(value)}`);
  };
  const visit = (path: string, value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) visit(path, item);
    else if (!isFields(value)) put(path, typeof value === "number" ? value : String(value ?? ""));
    else visitFields(path, value);
  };
  const visitFields = (path: string, fields: Fields) => {
    const [name, content] = [PAIR_NAMES, PAIR_VALUES].map((keys) =>
      keys.find((key) => key in fields),
    );
    if (name && content) {
      return putPair(path, String(fields[name]), fields[content], fields.visible !== false);
    }
    const gist = gistOf(path, fields);
    if (gist !== undefined) return visit(path, gist);
    const isPairs = /^(?:attributes|options)$/i.test(path) || knownFact(path);
    for (const [key, value] of Object.entries(fields)) {
      if (isPairs) putPair(path, key, value, true);
      else visit(`${path}.${key}`, value);
    }
  };
  for (const [key, value] of Object.entries(record)) visit(key, value);
  return flat;
}

/** The one value that an object stands for: a picture's address, a category's name, a price. */
function gistOf(path: string, fields: Fields): unknown {
  const amount = fields.amount ?? fields.value;
  const unit = fields.currency ?? fields.currencyCode ?? fields.currency_code;
  if (amount !== undefined && unit) {
    return `${typeof amount === "number" ? amount.toFixed(4) : amount} ${unit}`;
  }
  if (amount !== undefined && fields.unit) return `${amount} ${fields.unit}`;
  if (PICTURES.test(path)) return fields.src ?? fields.url;
  if (NAMED_THINGS.test(path)) return fields.name ?? fields.title;
  return fields.rendered ?? (Object.keys(fields).length === 1 ? amount : undefined);
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (isFields(value)) return textOf(value.name ?? gistOf("", value));
  return String(value ?? "").replace(/\s+/g, " ");
}
