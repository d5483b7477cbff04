import type { Passage } from "../../tools/shelf.ts";
import { link, paragraphs, quote } from "../markdown.ts";
import { pickPassage, rankPassages } from "../passages/pick-passage.ts";
import { OWN_ORDER, POLICIES } from "../question/cues.ts";
import { type PolicyPart, policyPartOf } from "../question/policy-parts.ts";
import type { Question } from "../question/read-question.ts";
import type { Reply, Situation } from "../situation.ts";
import { anyOf, plain, termsOf, without } from "../text.ts";

type Policy = (typeof POLICIES)[number];

/** Every policy speaks of orders, so the word says nothing of which one answers. */
const ORDER = anyOf("order, 订单");

export function policyOf({ text }: Question): Policy | undefined {
  return POLICIES.findLast(({ asked }) => asked.test(text));
}

/** Quotes the passage of the shop's own pages that answers, with a link. */
export function answerFromDocuments(situation: Situation): Reply | undefined {
  const { question, lookups, phrases, locale } = situation;
  const policy = policyOf(question);
  const part = policy || OWN_ORDER.test(question.text) ? policyPartOf(question.text) : undefined;
  const query = question.text.slice(0, 400).trim().toWellFormed();
  // The shopper's word for it is often not the page's: "postage" for "shipping".
  const queries = policy ? [query, policy[locale], `${policy[locale]} ${query}`] : [query];
  const found = lookups
    .documents(...queries, ...(part ? [part[locale]] : []))
    .map((one) => ({ ...one, label: one.heading ?? null }))
    .filter((one) => !policy || !isOfAnother(one, policy));
  const passages = [...new Map(found.map((one) => [one.text, one])).values()];

  const onPart = part ? passagesOn(part, passages) : [];
  const pool = onPart.length > 0 || part?.only ? onPart : passages;
  const picked = policy
    ? (pickPolicy(question.text, policy, pool) ??
      (part?.only ? undefined : pickPolicy(question.text, policy, passages)))
    : (onPart[0] ?? pickPassage(without(question.text, ORDER), "", pool));
  const best = passages.find((one) => one === picked);
  if (!best) return undefined;
  const source = phrases.documentSays(link(best.title, best.url));
  return { text: paragraphs(source, quote({ label: null, text: best.text })) };
}

/** One page often holds several policies, and takes its title from the first. */
function isOfAnother({ label }: Passage, policy: Policy): boolean {
  const named = POLICIES.filter(({ asked }) => asked.test(plain(label ?? "")));
  return named.length > 0 && !named.includes(policy);
}

function passagesOn<Item extends Passage>({ stated }: PolicyPart, passages: Item[]): Item[] {
  const headed = passages.filter(({ label }) => stated.test(plain(label ?? "")));
  return headed.length > 0 ? headed : passages.filter(({ text }) => stated.test(plain(text)));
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
