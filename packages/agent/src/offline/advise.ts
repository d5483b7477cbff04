import { answerAbout } from "./answers/answer-about.ts";
import { answerFromDocuments, policyOf } from "./answers/answer-from-documents.ts";
import { compareProducts } from "./answers/compare-products.ts";
import { findProducts } from "./answers/find-products.ts";
import { productsMeant } from "./answers/products-meant.ts";
import { paragraphs } from "./markdown.ts";
import * as cues from "./question/cues.ts";
import type { Reply, Situation } from "./situation.ts";
import { without } from "./text.ts";

/** Each rule answers or passes. */
const RULES: ((situation: Situation) => Reply | undefined)[] = [
  answerSmallTalk,
  declineWhatNeedsAPerson,
  answerPolicy,
  showSample,
  compareProducts,
  answerProductQuestion,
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
  if (/[\p{L}\p{N}]/u.test(without(text, cues.GREETING, cues.THANKS))) return undefined;
  return { text: cues.THANKS.test(text) ? phrases.thanks : phrases.greeting };
}

function declineWhatNeedsAPerson(situation: Situation): Reply | undefined {
  const { question, phrases, focus } = situation;
  if (cues.OWN_ORDER.test(question.text)) {
    const policy = answerFromDocuments(situation);
    return { text: paragraphs(phrases.ownOrder, policy?.text), offerPerson: true };
  }
  if (cues.PERSON.test(question.text)) return { text: "", offerPerson: true };
  if (cues.CURE.test(question.text)) return { text: phrases.noMedicalAdvice, offerPerson: true };
  if (cues.ORDERING.test(question.text) && !policyOf(question)) {
    return { text: phrases.ordering, cards: focus.map(({ id }) => id) };
  }
  return undefined;
}

function answerPolicy(situation: Situation): Reply | undefined {
  const { question, phrases, focus } = situation;
  if (!policyOf(question)) return undefined;
  const reply = answerFromDocuments(situation);
  if (reply) return reply;
  // A warranty may be in the product's own text.
  const isAboutProduct = focus.length > 0 && cues.THIS_ONE.test(question.text);
  return isAboutProduct ? undefined : { text: phrases.unknown, offerPerson: true };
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
