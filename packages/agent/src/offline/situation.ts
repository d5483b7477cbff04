import type { Locale, ProfileFact } from "@askshelf/protocol";
import type { ModelRequest } from "../channels/channel.ts";
import type { ChatMessage } from "../chat.ts";
import { MOTHERS } from "../suitability/groups.ts";
import type { Requirement } from "../suitability/requirements.ts";
import { Lookups, parse } from "./lookups.ts";
import { PHRASES, type Phrases } from "./phrases.ts";
import { askedOfAnother } from "./question/asked-of-another.ts";
import { NO_SUBJECT, THIS_ONE } from "./question/cues.ts";
import { isForAnother } from "./question/for-another.ts";
import { type Question, readQuestion, withCardsNumbered } from "./question/read-question.ts";
import { lessDenied, lessOwn, rememberedFrom } from "./remembered.ts";

/** All that the rules go by. */
export interface Situation {
  question: Question;
  /** The shopper's earlier messages, newest first. */
  earlier: Question[];
  /** This message and the earlier ones as they were typed, newest first. */
  typed: [string, ...string[]];
  tools: ModelRequest["tools"];
  /** What the shopper has said of themselves before, such as an allergy. */
  remembered: Requirement[];
  facts: ProfileFact[];
  /** What the adviser has said before. */
  replies: string[];
  focus: ModelRequest["focus"];
  /** The ids that "the second one" counts in. */
  listed: string[];
  /** The ids of the cards last shown. */
  shown: string[];
  lookups: Lookups;
  locale: Locale;
  phrases: Phrases;
}

export interface Reply {
  text: string;
  /** Product ids. "compared" keeps the cards of the comparison. */
  cards?: string[] | "compared";
  offerPerson?: boolean;
  /** The shopper asked for that person. */
  wasAsked?: boolean;
}

const MOST_EARLIER = 50;
const AGAIN = /^(?:and|what about|how about) |呢/;

export function situationOf(request: ModelRequest): Situation {
  const { messages, focus, facts = [], locale, tools, mayCallTools } = request;
  const asked = messages.findLastIndex(isShoppers);
  const history = messages.slice(0, asked);
  const message = messages[asked]?.content ?? "";
  const before = history
    .filter(isShoppers)
    .slice(-MOST_EARLIER)
    .map(({ content }) => content)
    .reverse();
  const earlier = before.map((text) => readQuestion(text));
  const question = readQuestion(withCardsNumbered(message, focus));
  question.requirements = lessDenied(question.requirements, question.text);
  const rememberedFor = (forAnother: boolean): Requirement[] =>
    lessDenied(rememberedFrom(facts, earlier.toReversed(), { forAnother }), question.text);
  const own = rememberedFor(false);
  const isMother = [...own, ...question.requirements].some(
    (one) => one.kind === "group" && MOTHERS.includes(one.group),
  );
  const forAnother = isForAnother([question, ...earlier], { isMother });
  if (forAnother) question.requirements = lessOwn(question.requirements, question.text);
  return {
    question: completed(question, earlier),
    earlier,
    typed: [message, ...before],
    tools,
    facts,
    remembered: forAnother ? rememberedFor(true) : own,
    replies: history.filter(({ role }) => role === "assistant").map(({ content }) => content),
    focus,
    listed: listedIds(
      history,
      focus.map(({ id }) => id),
    ),
    shown: cardLists(history).at(-1) ?? [],
    lookups: new Lookups(messages.slice(asked), mayCallTools),
    locale,
    phrases: PHRASES[locale],
  };
}

/** Whether the last reply held this phrase, in either language: a bare number shows none. */
export function hasJustSaid({ replies }: Situation, phrase: keyof Phrases): boolean {
  return Object.values(PHRASES).some((phrases) => replies.at(-1)?.includes(`${phrases[phrase]}`));
}

/** "And the first one?" and "what about the zinc?" ask the question before again. */
function completed(question: Question, earlier: Question[]): Question {
  const repeated = earlier[0] && askedOfAnother(question, earlier[0]);
  if (repeated) return repeated;

  const isBare = ({ text, places, topic, asksFact, requirements }: Question): boolean =>
    places.length > 0 && !topic && !asksFact && requirements.length === 0 && AGAIN.test(text);
  const before = earlier.find((one) => !isBare(one));
  const wasOfProduct =
    before &&
    (before.asksFact ||
      before.places.length > 0 ||
      THIS_ONE.test(before.text) ||
      NO_SUBJECT.test(before.text));
  return isBare(question) && wasOfProduct ? { ...before, places: question.places } : question;
}

/** The loop's own notes to a model are in square brackets. */
function isShoppers({ role, content }: ChatMessage): boolean {
  return role === "user" && !/^\[.{40,}\]$/s.test(content);
}

/** A question about one card of a list shows that card alone, and the list still counts. */
function listedIds(history: ChatMessage[], focusIds: string[]): string[] {
  const [only] = focusIds;
  if (!only || focusIds.length > 1) return focusIds;
  const last = cardLists(history).findLast((ids) => ids.length > 1);
  return last?.includes(only) ? last : focusIds;
}

function cardLists(history: ChatMessage[]): string[][] {
  return history
    .flatMap((message) => (message.role === "assistant" ? message.toolCalls : []))
    .filter(({ name }) => name === "show_products" || name === "compare_products")
    .map((call) => parse<{ ids: string[] }>(call.arguments).ids)
    .filter((ids): ids is string[] => Array.isArray(ids) && ids.length > 0);
}
