import type { Locale } from "@askshelf/protocol";
import { anyOf, hasHan, holds, plain, termsOf, without, wordsOf } from "../../plain-text.ts";
import type { Passage } from "../../tools/shelf.ts";
import type { DocumentPassage, Lookups } from "../lookups.ts";
import { link, paragraphs, quotePage } from "../markdown.ts";
import { pickPassage, rankPassages } from "../passages/pick-passage.ts";
import { CHATTER } from "../passages/signals.ts";
import { OWN_ORDER } from "../question/cues.ts";
import { POLICIES, type Policy, policyOf } from "../question/policies.ts";
import { MONEY, PERIOD, type PolicyPart, policyPartOf } from "../question/policy-parts.ts";
import type { Reply, Situation } from "../situation.ts";

type Section = DocumentPassage & Passage;

/** Every policy speaks of orders, so the word says nothing of which one answers. */
const ORDER = anyOf("order, 订单");
/** These ask for a policy's main terms, and for no one part of it. */
const IN_GENERAL =
  anyOf(`policy, policies, rule, term, option, method, info, information, window, period,
  limit, deadline, long, day, time, accept, offer, allow, take, get, something, anything, purchase,
  sell, share,
  like, change … mind, 政策, 规则, 规定, 说明, 条件, 流程, 方式, 期限, 支持, 保护, 泄露, 出售, 多久,
  多少天, 几天, 之?内, 怎么?样`);

/** Quotes the passage of the shop's own pages that answers, with a link. */
export function answerFromDocuments(situation: Situation): Reply | undefined {
  const { question, lookups, locale } = situation;
  const best =
    findSection(question.text, locale, lookups) ??
    (policyOf(question) && findSection(question.text, locale === "en" ? "zh" : "en", lookups));
  if (!best) return undefined;
  // "How many a day?" shares a word with most policies.
  const namesNothing = !question.topic && !policyOf(question) && !OWN_ORDER.test(question.text);
  if (namesNothing && policyOf({ text: plain(best.title) })) return undefined;
  return { text: quoting(best, situation) };
}

/** Quotes a section that is on this very part of a policy, and never one that is only near it. */
export function quotePart(part: PolicyPart, situation: Situation): string | undefined {
  const sections = sectionsFor([part[situation.locale]], part.of, situation.lookups);
  const [section] = sectionsOn(part, sections, part.of);
  return section && quoting(section, situation);
}

function quoting({ title, url, text }: Section, { phrases, locale }: Situation): string {
  const isForeign = hasHan(text) !== (locale === "zh");
  const says = isForeign ? phrases.foreignDocumentSays : phrases.documentSays;
  return paragraphs(says(link(title, url)), quotePage(text));
}

/** Among the pages in `language`, which need not be the question's. */
function findSection(text: string, language: Locale, lookups: Lookups): Section | undefined {
  const policy = policyOf({ text });
  const part = policy || OWN_ORDER.test(text) ? policyPartOf(text, policy) : undefined;
  const query = text.slice(0, 400).trim().toWellFormed();
  // The shopper's word for it is often not the page's: "postage" for "shipping".
  const queries = policy ? [query, policy[language], `${policy[language]} ${query}`] : [query];
  if (part) queries.push(part[language]);
  const sections = sectionsFor(queries, part?.only && part.anywhere ? undefined : policy, lookups);

  const onPart = part ? sectionsOn(part, sections, policy) : [];
  if (part?.only && onPart.length === 0) return undefined;
  if (!policy) return onPart[0] ?? pickPassage(without(text, ORDER), "", sections);

  const known = [...(part ? [part.asked] : []), policy.asked, IN_GENERAL, CHATTER, ORDER];
  const own = sections.filter((one) => isUnder(one, policy));
  const terms = termsOf(own.map(({ label, text }) => `${label ?? ""} ${text}`).join(" "));
  // No word of the question singles out a section.
  const isGeneral = !wordsOf(without(text, ...known)).some((word) => holds(terms, word));
  const main =
    isGeneral && onPart.length !== 1 ? mainSection(policy, sections, lookups) : undefined;
  // The main terms give the usual price and time, and later sections the exceptions.
  if (main && (onPart.length === 0 || onPart.some((one) => one.text === main.text))) return main;
  return pickPolicy(text, policy, onPart) ?? onPart[0] ?? pickPolicy(text, policy, sections);
}

function sectionsFor(queries: string[], policy: Policy | undefined, lookups: Lookups): Section[] {
  const found = lookups
    .documents(...queries)
    .map((one) => ({ ...one, label: one.heading ?? null }))
    .filter((one) => !policy || !isOfAnother(one, policy));
  return [...new Map(found.map((one) => [one.text, one])).values()];
}

/** One page often holds several policies, and takes its title from the first. */
function isOfAnother({ label }: Passage, policy: Policy): boolean {
  const named = POLICIES.filter(({ asked }) => asked.test(plain(label ?? "")));
  return named.length > 0 && !named.includes(policy);
}

function sectionsOn(
  { stated, of, anywhere }: PolicyPart,
  all: Section[],
  policy?: Policy,
): Section[] {
  // Every policy has prices and periods.
  const sections = of && !anywhere ? all.filter((one) => isUnder(one, policy)) : all;
  const headed = sections.filter(
    ({ label, title }) => label !== title && stated.test(plain(label ?? "")),
  );
  return headed.length > 0 ? headed : sections.filter(({ text }) => stated.test(plain(text)));
}

function isUnder({ title, label }: Section, policy?: Policy): boolean {
  return Boolean(policy?.asked.test(plain(`${title}\n${label ?? ""}`)));
}

/** The first section of the policy's own page that states terms. An opening is often only a preface. */
function mainSection(policy: Policy, found: Section[], lookups: Lookups): Section | undefined {
  const page = found.find(({ title }) => policy.asked.test(plain(title)));
  if (!page) return undefined;
  const title = page.title.slice(0, 400).toWellFormed();
  const sections = sectionsFor([title], policy, lookups).filter(({ url }) => url === page.url);
  return (
    sections.find(({ text }) => PERIOD.test(plain(text)) || MONEY.test(plain(text))) ??
    sections.find(({ label }) => label && label !== title) ??
    sections[0]
  );
}

/** Any section of the right page is worth its link, even if it shares no word with the question. */
function pickPolicy(question: string, policy: Policy, sections: Section[]): Section | undefined {
  const word = policy.asked.exec(question)?.[0] ?? "";
  const has = (text: string): boolean => word !== "" && termsOf(text).includes(termsOf(word));
  const onPage = sections.filter(({ title }) => policy.asked.test(plain(title)));
  const pools = [
    // "Exchanges", on the page "Returns".
    onPage.filter(({ label, title }) => has(label ?? "") && !has(title)),
    onPage.filter(({ label, title }) => label && label !== title),
    onPage,
    sections.filter(({ label }) => policy.asked.test(plain(label ?? ""))),
  ];
  const pool = pools.find(({ length }) => length > 0);
  if (!pool)
    return pickPassage(
      question,
      "",
      sections.filter(({ text }) => has(text)),
    );
  const subject = `${word} ${policy.en} ${policy.zh}`;
  return (
    pickPassage(question, subject, pool) ??
    rankPassages(question, subject, pool)[0]?.passage ??
    pool[0]
  );
}
