import { complaintIn } from "../../cases/complaint-in.ts";
import { asksForPerson } from "../../person/asks-for-person.ts";
import { anyOf } from "../../plain-text.ts";
import type { Requirement } from "../../suitability/requirements.ts";
import { lowestPrice } from "../prices.ts";
import { ailmentsIn } from "../question/ailment.ts";
import type { Budget } from "../question/budget.ts";
import { isColour } from "../question/colours.ts";
import * as cues from "../question/cues.ts";
import { policyOf } from "../question/policies.ts";
import { categoryAsked, type Question } from "../question/read-question.ts";
import type { Situation } from "../situation.ts";
import { bestNamed, isRequest } from "./products-meant.ts";

/** What to look for: the shopper's message, completed from the conversation. */
export interface Wish {
  topic: string;
  /** The message that began the search. */
  text: string;
  /** The topic is what a product is for, such as sleep, rather than a kind of product. */
  isNeed: boolean;
  /** The shop's own category that is being browsed. */
  category?: string;
  /** The colour that the last search is narrowed to. */
  colour?: string;
  budget?: Budget;
  requirements: Requirement[];
  cheapestFirst: boolean;
  /** Ids that the shopper has seen and does not want again. */
  except: string[];
  /** What to say when the topic has matches, but the budget or `except` leaves none. */
  noneLeft: string;
}

const NEED = anyOf(
  "(?:something|anything|have|good|best|take) (?:for|to), help, [吃用喝]什么, 有助, 改善",
);
const NEW_NEED = anyOf(
  "(?:something|anything|have|sell) for, what … for, what do you have in, 有什么, 有哪些, 适合",
);

/** Less than any coin, since a price filter includes its limit. */
export const JUST_UNDER = 0.001;

export function wishOf(situation: Situation): Wish {
  const { question, earlier, remembered, focus, listed, lookups, phrases } = situation;
  const { text, places } = question;
  const wantsCheaper = cues.CHEAPER.test(text);
  const wantsMore = cues.MORE.test(text);
  // "Something for kids" names no product, but is a new search all the same.
  const needs = question.requirements.filter(({ kind }) => kind !== "without");
  const needWords = needs.map(({ words }) => words).join(" ");
  // So is a category's name, such as "Kids", on the chat's first screen.
  const isNewNeed = NEW_NEED.test(text) || (earlier.length === 0 && text.trim() === needWords);
  const topic = question.topic || (isNewNeed ? needWords : "");
  // Everything since the last search still holds: "protein", "vegan ones?", "anything cheaper?".
  const searches = earlier.filter((one) => categoryAsked(one) || namesProduct(one, focus));
  const search = searches.find((one) => !cues.ONES.test(one.text)) ?? searches[0];
  const colour = search && isColour(topic) ? topic : undefined;
  const narrows = search !== undefined && cues.ONES.test(text);
  const refines = (!topic && !categoryAsked(question)) || narrows || colour !== undefined;
  const thread = refines && search ? earlier.slice(0, earlier.indexOf(search) + 1) : [];
  const refinements = thread.filter(
    (one) => one === search || ((!one.topic || cues.ONES.test(one.text)) && !pointsAtProduct(one)),
  );

  const origin = thread.at(-1) ?? question;
  const narrowing = [question, ...refinements].find(
    (one) => refines && one !== search && one.topic && !isColour(one.topic),
  )?.topic;
  const category = colour || narrowing ? undefined : categoryOf(origin, lookups);

  const seenIds =
    places.length > 0
      ? places.flatMap((place) => listed.at(place) ?? [])
      : focus.map(({ id }) => id);
  const needsSeen = refines && (wantsCheaper || wantsMore);
  const seen = needsSeen ? lookups.read(seenIds) : [];
  const kindOfSeen = seen[0]?.categories?.[0]?.split(" > ").at(-1) ?? seen[0]?.title ?? "";
  const lowest = Math.min(...seen.map(lowestPrice));
  const isUndercut = wantsCheaper && !question.budget && Number.isFinite(lowest);

  const requirements = [
    // Silence on what was said in passing would otherwise rule out most of a catalog for good.
    ...remembered.map((one) => ({ ...one, strict: false })),
    // "Kids" as a category's name asks for no proof.
    ...[...refinements, question].flatMap((one) =>
      category && one === origin ? [] : one.requirements,
    ),
  ];
  return {
    topic:
      category ??
      (refines
        ? `${narrowing ?? ""} ${thread.at(-1)?.topic ?? kindOfSeen}`.trim().slice(0, 400)
        : topic || needWords),
    text: origin.text,
    category,
    colour,
    isNeed: NEED.test(origin.text) || isOnlyAilment(origin),
    budget: isUndercut
      ? { maxPrice: Math.max(lowest - JUST_UNDER, JUST_UNDER) }
      : [question, ...refinements].find(({ budget }) => budget)?.budget,
    requirements: [...new Map(requirements.map((one) => [one.words, one])).values()],
    cheapestFirst: !isUndercut && (wantsCheaper || cues.CHEAPEST.test(text)),
    except: wantsMore ? [...listed, ...seenIds] : [],
    noneLeft: isUndercut
      ? phrases.nothingCheaper
      : wantsMore
        ? phrases.nothingElse
        : phrases.nothingInBudget,
  };
}

/** Unlike "I can't sleep, do you have CBD oil?", which names a product too. */
function isOnlyAilment({ text, topic }: Question): boolean {
  const told = ailmentsIn(text).join(" ");
  return told !== "" && topic.split(" ").every((word) => told.includes(word));
}

function categoryOf(question: Question, lookups: Situation["lookups"]): string | undefined {
  const category = categoryAsked(question);
  if (!category) return undefined;
  const [found = []] = lookups.search({ query: "", category, limit: 1 });
  return found.length > 0 ? category : undefined;
}

/** Whether its topic is a kind of product, unlike that of "how long does the battery last?". */
function namesProduct(question: Question, focus: Situation["focus"]): boolean {
  const { topic, text, asksFact } = question;
  const isAside =
    asksForPerson(text) ||
    complaintIn(text) !== undefined ||
    [cues.OWN_ORDER, cues.COMPARE, cues.IDENTITY, cues.OFF_TOPIC].some((cue) => cue.test(text));
  if (
    !topic ||
    isColour(topic) ||
    cues.FLAVOUR.test(topic) ||
    isAside ||
    pointsAtProduct(question) ||
    policyOf(question)
  )
    return false;
  const isQuestion = !isRequest(question) && (asksFact || cues.YES_OR_NO.test(text));
  return !isQuestion || bestNamed(text, topic, focus) !== undefined;
}

function pointsAtProduct({ text, places }: Question): boolean {
  return (
    places.length > 0 ||
    cues.THIS_ONE.test(text) ||
    /\b(?:they|these|them)\b|它们|这些|^哪一?[个款]|^which (?:is|has|one)\b/.test(text)
  );
}
