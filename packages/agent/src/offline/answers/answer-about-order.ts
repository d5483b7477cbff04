import { bareNumberIn, orderNumberIn } from "../../cases/order-number.ts";
import type { ToolDescription } from "../../channels/channel.ts";
import { checkText } from "../../fact-check/index.ts";
import type { Failure } from "../lookups.ts";
import { paragraphs, quote } from "../markdown.ts";
import { asksAfterOrder, asksToCancel } from "../question/orders.ts";
import { describeRecords } from "../records.ts";
import { hasJustSaid, type Reply, type Situation } from "../situation.ts";

const MOST_ORDERS = 5;

interface OrderTool extends ToolDescription {
  /** The parameter that takes the order number. */
  numberName?: string;
  needsNumber: boolean;
}

/** The shop's tool for this, unless it needs more than an order number, which rules cannot supply. */
export function toolFor(
  purpose: NonNullable<ToolDescription["purpose"]>,
  { tools }: Situation,
): OrderTool | undefined {
  const tool = tools.find((one) => one.purpose === purpose);
  if (!tool) return undefined;
  const { properties = {}, required = [] } = tool.parameters as {
    properties?: Record<string, { type?: string }>;
    required?: string[];
  };
  const numberName = Object.keys(properties).find((name) => properties[name]?.type === "string");
  if (required.some((name) => name !== numberName)) return undefined;
  return { ...tool, numberName, needsNumber: required.length > 0 };
}

export function answerAboutOrder(situation: Situation): Reply | undefined {
  const { question, typed, lookups, phrases } = situation;
  const tool = toolFor("order_status", situation);
  if (!tool) return undefined;
  const awaitsNumber = (["askOrder", "noOrder", "orderSays"] as const).some((phrase) =>
    hasJustSaid(situation, phrase),
  );
  const number = orderNumberIn(typed[0]) ?? (awaitsNumber ? bareNumberIn(typed[0]) : undefined);
  const isAnswer = number && (hasJustSaid(situation, "askOrder") || bareNumberIn(typed[0]));
  if (!isAnswer && !asksAfterOrder(question.text)) return undefined;
  if (!number && tool.needsNumber) return { text: phrases.askOrder };

  const { value, failure } = lookups.attempt(tool.name, inputOf(tool, number));
  if (failure) return failed(failure, phrases.orderFailed, situation);
  const text = described(value, situation);
  return text ? { text } : { text: number ? phrases.noOrder : phrases.noOrders, offerPerson: true };
}

/** Beside a complaint, which is no moment to ask anyone to sign in. */
export function orderIfKnown(number: string | undefined, situation: Situation): string | undefined {
  const tool = toolFor("order_status", situation);
  if (!tool || (!number && tool.needsNumber)) return undefined;
  const { value, failure } = situation.lookups.attempt(tool.name, inputOf(tool, number));
  return failure ? undefined : described(value, situation);
}

/** The call only puts a card under the reply, which the shopper may confirm. */
export function cancelOrder(situation: Situation): Reply | undefined {
  const { question, typed, lookups, phrases } = situation;
  const tool = toolFor("cancel_order", situation);
  if (!tool) return undefined;
  const wasAsked = hasJustSaid(situation, "askOrderToCancel");
  const number = orderNumberIn(typed[0]) ?? (wasAsked ? bareNumberIn(typed[0]) : undefined);
  const isAnswer = wasAsked && number && !/where|status|track|哪|查/u.test(question.text);
  if (!isAnswer && !asksToCancel(question.text)) return undefined;
  if (!number && tool.numberName) return { text: phrases.askOrderToCancel };

  const { failure } = lookups.attempt(tool.name, inputOf(tool, number));
  return failure
    ? failed(failure, phrases.requestFailed, situation)
    : { text: phrases.pressToConfirm };
}

function inputOf({ numberName }: OrderTool, number: string | undefined): object {
  return numberName && number ? { [numberName]: number } : {};
}

function failed({ code, message }: Failure, otherwise: string, situation: Situation): Reply {
  const { phrases, typed } = situation;
  if (code === "TOOL_PERMISSION_DENIED") return { text: phrases.signIn, offerPerson: true };
  // A refusal is the shop's own words for the shopper, but no record that could back a claim.
  const refusal = code === "TOOL_REFUSED" && quote({ label: null, text: message });
  const evidence = { products: [], focusIds: [], passages: [], shopperTexts: [typed[0]] };
  const isQuotable = refusal && !checkText(refusal, evidence);
  return {
    text: isQuotable ? paragraphs(phrases.shopAnswers, refusal) : otherwise,
    offerPerson: true,
  };
}

function described(result: unknown, { phrases, locale }: Situation): string | undefined {
  const orders = describeRecords(result, locale);
  if (orders.length === 0) return undefined;
  const more = orders.length > MOST_ORDERS && phrases.moreOrders;
  return paragraphs(phrases.orderSays, ...orders.slice(0, MOST_ORDERS), more);
}
