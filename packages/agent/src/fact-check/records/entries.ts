import { extractLinks } from "../text/links.ts";
import { normalize } from "../text/normalize.ts";
import type { Evidence } from "../types.ts";
import { MATTERS, type Matter } from "../words/records.ts";

export interface Field {
  /** Its keys in words, outermost first: "refund status". */
  name: string;
  value: string | number | boolean;
  /** The value, normalized. */
  text: string;
}

/** One order, case or stock level of a tool's result. */
export interface Entry {
  tool: string;
  matter: Matter;
  fields: Field[];
  /** The numbers and codes that it goes by. */
  codes: string[];
}

export const CODE_NAME = /(?:\b(?:id|number|no|ref|reference|code|case|ticket|order|sku)|号)$/;
export const STATUS_NAME = /status|state|stage|stock|availab|状态|库存/;

export function entriesOf(records: Evidence["records"] = []): Entry[] {
  return records.flatMap(({ tool: name, data }) => {
    const tool = inWords(name);
    return split(data, "").map((fields) => {
      const codes = fields.filter(isCode);
      const about = `${codes.map((field) => field.name).join(" ")} ${tool}`;
      const matter = MATTERS.all(`${tool} ${about}`)[0]?.meaning ?? "order";
      return { tool, matter, fields, codes: codes.map(({ text }) => text.replace(/^#/, "")) };
    });
  });
}

function isCode({ name, text }: Field): boolean {
  return CODE_NAME.test(name) ? /^\S*\d\S*$/.test(text) : /^#?[a-z]+-?\d{3}[\w-]*$/.test(text);
}

/** A list whose members have a code and a status of their own is a list of entries. */
function split(data: unknown, name: string): Field[][] {
  if (!isNested(data)) return [fieldsOf(data, name)];
  if (Array.isArray(data) && data.length > 0 && data.every(standsAlone)) {
    return data.map((member) => [...fieldsOf(member, name), countOf(data, name)]);
  }
  if (Array.isArray(data)) return [fieldsOf(data, name)];
  const parts = Object.entries(data).map(([key, value]) => split(value, nameIn(name, key)));
  const shared = parts.filter((part) => part.length === 1).flat(2);
  const members = parts.filter((part) => part.length > 1).flat();
  return members.length > 0 ? members.map((fields) => [...shared, ...fields]) : [shared];
}

function standsAlone(member: unknown): boolean {
  const fields = fieldsOf(member, "");
  return fields.some(isCode) && fields.some(({ name }) => STATUS_NAME.test(name));
}

function fieldsOf(data: unknown, name: string): Field[] {
  if (Array.isArray(data)) {
    return [...data.flatMap((member) => fieldsOf(member, name)), countOf(data, name)];
  }
  if (isNested(data)) {
    return Object.entries(data).flatMap(([key, value]) => fieldsOf(value, nameIn(name, key)));
  }
  if (data === null || data === undefined || data === "") return [];
  const text = normalize(extractLinks(String(data)).text).trim();
  return [{ name, value: data as Field["value"], text }];
}

function countOf({ length }: unknown[], name: string): Field {
  return { name: `${name} count`, value: length, text: String(length) };
}

function isNested(data: unknown): data is object {
  return typeof data === "object" && data !== null;
}

function nameIn(outer: string, key: string): string {
  return `${outer} ${inWords(key)}`.trim();
}

function inWords(key: string): string {
  return normalize(key.replace(/(?<=[a-z\d])(?=[A-Z])|[_.-]/g, " "));
}
