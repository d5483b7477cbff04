import type { Locale } from "@askshelf/protocol";
import { escapeMarkdown, link } from "./markdown.ts";
import { PHRASES } from "./phrases.ts";

/** A field that only holds the records, beside a count or a cursor. */
const WRAPPER = /^(?:orders?|data|results?|records?)$/i;

const NUMBER = /^(?:order|id|number|no|reference)$/;

/** By `keyOf` a field's name. */
const CHINESE_LABELS: [RegExp, string][] = [
  [NUMBER, "订单号"],
  [/^(?:status|state)$/, "状态"],
  [/^(?:payment|financial) status$/, "付款状态"],
  [/^(?:fulfill?ment|shipping|delivery) status$/, "配送状态"],
  [/^(?:date|(?:placed|created|ordered)(?: at| on| date)?)$/, "下单时间"],
  [/^(?:shipped|dispatched)(?: at| on| date)$/, "发货时间"],
  [/^delivered(?: at| on| date)$/, "送达时间"],
  [/^updated(?: at| on)?$/, "更新时间"],
  [/^(?:eta|(?:estimated|expected)(?: delivery| arrival)?(?: at| on| by| date)?)$/, "预计送达"],
  [/^(?:carrier|courier|shipping company)$/, "承运商"],
  [/^tracking(?: number| no| code| id)?$/, "运单号"],
  [/^tracking (?:url|link)$/, "物流链接"],
  [/^(?:items|line items|lines|products)$/, "商品"],
  [/^(?:name|title|product)$/, "名称"],
  [/^(?:quantity|qty)$/, "数量"],
  [/^(?:unit )?price$/, "价格"],
  [/^total(?: price| amount)?$/, "合计"],
  [/^amount$/, "金额"],
  [/^(?:cancell?able|can cancel)$/, "可取消"],
  [/^currency$/, "币种"],
  [/^refund$/, "退款"],
  [/^refund status$/, "退款状态"],
  [/^refund amount$/, "退款金额"],
  [/^(?:shipping |delivery )?address$/, "收货地址"],
  [/^(?:notes?|remarks?|message)$/, "备注"],
];

/** A shop's own data, whatever its fields, as Markdown: one block for each record. */
export function describeRecords(data: unknown, locale: Locale): string[] {
  if (isEmpty(data)) return [];
  if (Array.isArray(data)) return data.flatMap((one) => block(one, locale) || []);
  const wrapper = Object.entries(isObject(data) ? data : {}).find(
    ([name, value]) => WRAPPER.test(name) && typeof value === "object",
  );
  if (!wrapper) return [block(data, locale)];
  return describeRecords(wrapper[1], locale);
}

/** The order number, or else the first field, heads the list, so that two records never run into one. */
function block(record: unknown, locale: Locale): string {
  if (!isObject(record)) return isEmpty(record) ? "" : inline(record, locale);
  const isNumber = ([name]: [string, unknown]): number => Number(NUMBER.test(keyOf(name)));
  const ordered = Object.entries(record).sort((a, b) => isNumber(b) - isNumber(a));
  const [first, ...rest] = fieldsOf(ordered, locale);
  if (!first || rest.length === 0) return first ?? "";
  return `**${first}**\n\n${rest.map((field) => `- ${field}`).join("\n")}`;
}

function fieldsOf(fields: [string, unknown][], locale: Locale, isNested = false): string[] {
  return fields
    .filter(([, value]) => !isEmpty(value))
    .map(([name, value]) => {
      const label = escapeMarkdown(labelOf(name, locale, isNested));
      return PHRASES[locale].named(label, inline(value, locale));
    });
}

function inline(value: unknown, locale: Locale): string {
  const [comma, semicolon] = locale === "zh" ? ["，", "；"] : [", ", "; "];
  if (Array.isArray(value)) {
    const items = value.filter((one) => !isEmpty(one));
    return items.map((one) => inline(one, locale)).join(semicolon);
  }
  if (isObject(value)) return fieldsOf(Object.entries(value), locale, true).join(comma);
  if (typeof value === "boolean") return value ? PHRASES[locale].yes : PHRASES[locale].no;
  const text = String(value).replace(/\s+/g, " ").trim();
  return /^https?:\/\/[^\s<>\\]+$/.test(text) ? link(text, text) : escapeMarkdown(text);
}

function labelOf(name: string, locale: Locale, isNested: boolean): string {
  const common = CHINESE_LABELS.find(([names]) => names.test(keyOf(name)))?.[1];
  // An item's id is not the order's, nor is a refund's date.
  const fits = !(isNested && (common === "订单号" || common === "下单时间"));
  if (locale === "zh" && common && fits) return common;
  const words = wordsIn(name).replace(/^(?=(?:id|number|no)$)/, isNested ? "" : "order ");
  return words
    .replace(/^./, (letter) => letter.toUpperCase())
    .replace(/\b(?:id|url|eta|sku)\b/gi, (word) => word.toUpperCase());
}

function wordsIn(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|[\s_-]+/g, " ")
    .trim()
    .toLowerCase();
}

function keyOf(name: string): string {
  return wordsIn(name).replace(/^order /, "");
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isEmpty(value: unknown): boolean {
  if (isObject(value)) return Object.values(value).every(isEmpty);
  return value === null || value === undefined || String(value).trim() === "";
}
