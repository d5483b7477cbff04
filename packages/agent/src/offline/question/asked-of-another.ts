import { anyOf } from "../../plain-text.ts";
import * as cues from "./cues.ts";
import { policyOf } from "./policies.ts";
import { type Question, readQuestion } from "./read-question.ts";

const ANOTHER = /^(?:and|what about|how about) (the .+?)(?: one)?\W*$|^那么?(.+)呢\P{L}*$/u;
const IT = anyOf("it, 它, 这[个款]");

/** The last question with a new subject: "is it vegan?", then "what about the zinc?". */
export function askedOfAnother(question: Question, last: Question): Question | undefined {
  const [, english, chinese] = ANOTHER.exec(question.text) ?? [];
  const subject = english ?? chinese;
  const isOnlyName = question.topic && !question.asksFact && question.requirements.length === 0;
  const wasOfProduct =
    (last.asksFact || cues.YES_OR_NO.test(last.text)) &&
    !cues.REQUEST.test(last.text) &&
    !policyOf(last);
  if (!subject || !isOnlyName || !wasOfProduct || question.places.length > 0) return undefined;
  const text = last.text.replace(IT.test(last.text) ? IT : last.topic, () => ` ${subject} `);
  return text === last.text ? undefined : readQuestion(text);
}
