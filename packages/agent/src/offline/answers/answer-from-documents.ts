import type { Passage } from "../../tools/shelf.ts";
import { link, paragraphs, quote } from "../markdown.ts";
import { pickPassage, rankPassages } from "../passages/pick-passage.ts";
import { POLICIES } from "../question/cues.ts";
import type { Question } from "../question/read-question.ts";
import type { Reply, Situation } from "../situation.ts";
import { plain, termsOf } from "../text.ts";

type Policy = (typeof POLICIES)[number];

export function policyOf({ text }: Question): Policy | undefined {
  return POLICIES.findLast(({ asked }) => asked.test(text));
}

/** Quotes the passage of the shop's own pages that answers, with a link. */
export function answerFromDocuments(situation: Situation): Reply | undefined {
  const { question, lookups, phrases, locale } = situation;
  const policy = policyOf(question);
  const query = question.text.slice(0, 400).trim().toWellFormed();
  // The shopper's word for it is often not the page's: "postage" for "shipping".
  const queries = policy ? [query, policy[locale], `${policy[locale]} ${query}`] : [query];
  const found = lookups
    .documents(...queries)
    .map((one) => ({ ...one, label: one.heading ?? null }));
  const passages = [...new Map(found.map((one) => [one.text, one])).values()];

  const picked = policy
    ? pickPolicy(question.text, policy, passages)
    : pickPassage(question.text, "", passages);
  const best = passages.find((one) => one === picked);
  if (!best) return undefined;
  const source = phrases.documentSays(link(best.title, best.url));
  return { text: paragraphs(source, quote({ label: null, text: best.text })) };
}

/** Any section of the right page is worth its link, even if it shares no word with the question. */
function pickPolicy(
  question: string,
  policy: Policy,
  passages: (Passage & { title: string })[],
): Passage | undefined {
  const word = policy.asked.exec(question)?.[0] ?? "";
  const has = (text: string): boolean => word !== "" && termsOf(text).includes(termsOf(word));
  const onPage = passages.filter(({ title }) => policy.asked.test(plain(title)));
  const pools = [
    // "Refunds", on the page "Returns".
    onPage.filter(({ label, title }) => has(label ?? "") && !has(title)),
    // A page's opening, under no heading, seldom holds its terms.
    onPage.filter(({ label, title }) => label && label !== title),
    onPage,
    passages.filter(({ label }) => policy.asked.test(plain(label ?? ""))),
  ];
  const pool = pools.find(({ length }) => length > 0);
  if (!pool)
    return pickPassage(
      question,
      "",
      passages.filter(({ text }) => has(text)),
    );
  const subject = `${word} ${policy.en} ${policy.zh}`;
  return (
    pickPassage(question, subject, pool) ??
    rankPassages(question, subject, pool)[0]?.passage ??
    pool[0]
  );
}
