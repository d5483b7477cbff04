import { nearComplaintIn, tellsOfDealing } from "../../cases/complaint-in.ts";
import { anyOf } from "../../plain-text.ts";
import { paragraphs } from "../markdown.ts";
import { policyOf } from "../question/policies.ts";
import type { Reply, Situation } from "../situation.ts";
import { answerFromDocuments } from "./answer-from-documents.ts";

/** "I bought the magnesium, now I need zinc", unlike "I need it by Friday". */
const WANTS_GOODS = anyOf(
  `(?:need|want|id like|would like|im after) (?!(?:it|them|this|my|to|you|help|someone|answers|an? (?:refund|replacement|answer))\\b)\\w+,
  想要, 需要`,
);

/** "You sent me dog food": the rules cannot tell what is wrong with that, but a person can. */
export function answerNearComplaint(situation: Situation): Reply | undefined {
  const near = nearComplaintIn(situation.typed[0]);
  // "These are not vegan" is about the cards.
  if (!near || (!near.isOfDealing && situation.shown.length > 0)) return undefined;
  return offerHelp(situation);
}

/** The last rule before a search, which would find products by the words of the shopper's story. */
export function answerOwnDealing(situation: Situation): Reply | undefined {
  const { typed, question } = situation;
  const isOwn = tellsOfDealing(typed[0]) && !WANTS_GOODS.test(question.text);
  return isOwn ? offerHelp(situation) : undefined;
}

function offerHelp(situation: Situation): Reply {
  const { question, phrases } = situation;
  const policy = policyOf(question) && answerFromDocuments(situation)?.text;
  return { text: paragraphs(policy, phrases.mayComplain), offerPerson: true };
}
