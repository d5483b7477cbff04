import { asksForPerson, DECLINES_PERSON } from "../person/asks-for-person.ts";
import { without } from "../plain-text.ts";
import { answerAbout } from "./answers/answer-about.ts";
import { answerAboutCase } from "./answers/answer-about-case.ts";
import { answerAboutOrder, cancelOrder, toolFor } from "./answers/answer-about-order.ts";
import { answerFromDocuments, quotePart } from "./answers/answer-from-documents.ts";
import { answerFromMemory, noteStatements } from "./answers/answer-from-memory.ts";
import { compareProducts } from "./answers/compare-products.ts";
import { findProducts } from "./answers/find-products.ts";
import { answerNearComplaint, answerOwnDealing } from "./answers/offer-help.ts";
import { productsMeant } from "./answers/products-meant.ts";
import { takeComplaint } from "./answers/take-complaint.ts";
import { paragraphs } from "./markdown.ts";
import * as cues from "./question/cues.ts";
import { CONTACT, policyOf } from "./question/policies.ts";
import { DAMAGED_GOODS, policyPartOf } from "./question/policy-parts.ts";
import type { Question } from "./question/read-question.ts";
import type { Reply, Situation } from "./situation.ts";

/** Each rule answers or passes. */
const RULES: ((situation: Situation) => Reply | undefined)[] = [
  answerSmallTalk,
  answerAboutCase,
  takeComplaint,
  cancelOrder,
  answerAboutOrder,
  answerFromMemory,
  noteStatements,
  declineWhatNeedsAPerson,
  answerMishap,
  answerNearComplaint,
  answerPolicy,
  answerAboutShop,
  showSample,
  compareProducts,
  declineRankings,
  answerProductQuestion,
  answerOwnDealing,
];

export function advise(situation: Situation): Reply {
  for (const rule of RULES) {
    const reply = rule(situation);
    if (reply) return reply;
  }
  return findProducts(situation);
}

function answerSmallTalk({ question: { text }, phrases }: Situation): Reply | undefined {
  if (cues.IDENTITY.test(text)) return { text: phrases.identity, offerPerson: true };
  if (cues.OFF_TOPIC.test(text)) return { text: phrases.offTopic };
  const rest = without(text, DECLINES_PERSON, cues.THANKS, cues.GREETING, cues.PLEASANTRY);
  if (/[\p{L}\p{N}]/u.test(rest)) return undefined;
  if (DECLINES_PERSON.test(text)) return { text: phrases.noPerson };
  if (!cues.THANKS.test(text)) return { text: phrases.greeting };
  return { text: cues.GRATITUDE.test(text) ? phrases.thanks : phrases.allRight };
}

function declineWhatNeedsAPerson(situation: Situation): Reply | undefined {
  const { question, phrases, focus } = situation;
  if (cues.OWN_ORDER.test(question.text)) {
    const policy = answerFromDocuments(situation);
    const limit = toolFor("order_status", situation) ? phrases.cannotChange : phrases.ownOrder;
    return { text: paragraphs(limit, policy?.text), offerPerson: true };
  }
  const asksContact = policyOf(question) === CONTACT;
  const page = asksContact ? answerFromDocuments(situation)?.text : undefined;
  if (asksForPerson(question.text)) return { text: page ?? "", offerPerson: true, wasAsked: true };
  if (asksContact) return { text: page ?? phrases.noContact, offerPerson: true };
  if (cues.CURE.test(question.text)) return { text: phrases.noMedicalAdvice, offerPerson: true };
  if (cues.ORDERING.test(question.text) && !policyOf(question)) {
    return { text: phrases.ordering, cards: focus.slice(0, 1).map(({ id }) => id) };
  }
  return undefined;
}

/** "What if it arrives damaged?" names no policy, and a real mishap has been taken as a complaint. */
function answerMishap(situation: Situation): Reply | undefined {
  const { question, phrases } = situation;
  if (!cues.MISHAP.test(question.text) || policyOf(question)) return undefined;
  const text = quotePart(DAMAGED_GOODS, situation);
  return text ? { text } : { text: phrases.unknown, offerPerson: true };
}

function answerPolicy(situation: Situation): Reply | undefined {
  const { phrases, focus } = situation;
  const question = policyOf(situation.question) ? situation.question : policyFollowUp(situation);
  if (!question) return undefined;
  const reply = answerFromDocuments({ ...situation, question });
  if (reply) return reply;
  // A warranty may be in the product's own text.
  const isAboutProduct = focus.length > 0 && cues.THIS_ONE.test(question.text);
  return isAboutProduct ? undefined : { text: phrases.unknown, offerPerson: true };
}

/** "How long does it take?", after a question about shipping. */
function policyFollowUp({ question, earlier: [last], focus }: Situation): Question | undefined {
  const policy = last && policyOf(last);
  const part = policy && policyPartOf(question.text, policy);
  if (!part || question.places.length > 0 || cues.REQUEST.test(question.text)) return undefined;
  // Prices and times are asked of products too.
  if (part.of && (question.topic || (focus.length > 0 && cues.PRICE.test(question.text))))
    return undefined;
  return { ...question, text: `${question.text} ${policy.asked.exec(last.text)?.[0]}` };
}

/** With no topic, a policy that shares a word with the question is not quoted. */
function answerAboutShop(situation: Situation): Reply | undefined {
  const { question, phrases } = situation;
  if (!cues.ABOUT_SHOP.test(question.text)) return undefined;
  const reply = answerFromDocuments({ ...situation, question: { ...question, topic: "" } });
  return reply ?? { text: phrases.unknown, offerPerson: true };
}

function declineRankings({ question: { text, topic }, phrases }: Situation): Reply | undefined {
  if (cues.DEAREST.test(text) && topic) return { text: phrases.noDearest };
  const isAsked = cues.OFFERS.test(text) || (cues.POPULAR.test(text) && !topic);
  return isAsked ? { text: phrases.noRankings, offerPerson: true } : undefined;
}

function showSample({ question, lookups, phrases }: Situation): Reply | undefined {
  if (!cues.BROWSE.test(question.text)) return undefined;
  const [sample = []] = lookups.search({ query: "", limit: 3 });
  const text = paragraphs(sample.length > 0 && phrases.sample, phrases.whatNeed);
  return { text, cards: sample.map(({ id }) => id) };
}

function answerProductQuestion(situation: Situation): Reply | undefined {
  const ids = productsMeant(situation);
  if (!ids) return undefined;
  if (ids.length > 0) return answerAbout(ids, situation);
  const { question, phrases, listed } = situation;
  if (question.places.length > 0 && listed.length > 0) return { text: phrases.noSuchCard };
  const mayBeForShop =
    question.asksFact && !cues.THIS_ONE.test(question.text) && !cues.PRICE.test(question.text);
  return (mayBeForShop && answerFromDocuments(situation)) || { text: phrases.whatProduct };
}
