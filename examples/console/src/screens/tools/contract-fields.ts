import { inLanguage, type ToolContract, type WrittenContract } from "@askshelf/sdk/staff";
import { parse, stringify } from "yaml";
import { t } from "./strings.ts";

/** A contract as the form holds it. */
export interface Fields
  extends Pick<
      ToolContract,
      "name" | "description" | "url" | "changes" | "needsSignIn" | "idempotent"
    >,
    Record<"en" | "zh" | "timeoutMs" | "retries" | "fallback" | Written, string> {
  purpose: NonNullable<ToolContract["purpose"]> | "";
}

/** The parts that are written in YAML or JSON. */
type Written = "parameters" | "labels" | "response";

const text = (): object => ({ type: "string" });

/** What a new tool starts as: the one that most shops add first. */
export const STARTER: ToolContract = {
  name: "order_status",
  title: { en: "Order status", zh: "订单状态" },
  description: "The shopper's recent orders. Give a number for just one.",
  purpose: "order_status",
  url: "",
  changes: false,
  needsSignIn: true,
  idempotent: false,
  timeoutMs: 2500,
  parameters: {
    type: "object",
    properties: { number: { ...text(), description: "The order number" } },
  },
  response: {
    type: "object",
    properties: {
      orders: {
        type: "array",
        items: { type: "object", properties: { number: text(), status: text() } },
      },
    },
  },
};

export function fieldsOf({ title, ...tool }: ToolContract): Fields {
  return {
    ...tool,
    en: inLanguage(title, "en"),
    zh: typeof title === "string" ? "" : title.zh,
    purpose: tool.purpose ?? "",
    timeoutMs: String(tool.timeoutMs),
    retries: String(tool.retries ?? ""),
    fallback: tool.fallback ?? "",
    parameters: stringify(tool.parameters),
    labels: tool.labels ? stringify(tool.labels) : "",
    response: stringify(tool.response),
  };
}

export function contractOf({ en, zh, ...fields }: Fields): WrittenContract {
  return {
    ...fields,
    title: en && zh ? { en, zh } : en || zh,
    purpose: fields.purpose || undefined,
    timeoutMs: Number(fields.timeoutMs),
    retries: fields.retries && mayRetry(fields) ? Number(fields.retries) : undefined,
    fallback: fields.fallback.trim() || undefined,
    parameters: read(fields, "parameters"),
    labels: read(fields, "labels"),
    response: read(fields, "response"),
  };
}

export function mayRetry({ changes, idempotent }: Pick<Fields, "changes" | "idempotent">): boolean {
  return !changes || idempotent;
}

function read<Value>(fields: Pick<Fields, Written>, part: Written): Value | undefined {
  try {
    return parse(fields[part]) ?? undefined;
  } catch (error) {
    throw new Error(t.unreadable(t[part], (error as Error).message.split(":\n")[0] ?? ""));
  }
}
