import type { Condition } from "@askshelf/protocol";
import { hasHan, plain, wordsOf } from "../plain-text.ts";
import { maskOf } from "../profile/masking.ts";
import { quotablePartsOf, readStatements } from "../profile/statements.ts";

const BLANK = "[…]";

/** Ways to reach someone. In a reply they may be the shop's own, so only the shopper's count. */
const IDENTIFIERS = [
  /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g,
  /https?:\/\/\S+/g,
  /\+?\(?\d(?:[ ().-]{0,2}\d){6,}x?/gi,
  /(?<=(?:order|invoice|tracking|account|member|订单|单号|会员)\D{0,12}?)[A-Z]*-?\d[\dA-Z-]{2,}/gi,
  /(?<=(?:wechat|whatsapp|telegram|微信|qq|vx)号?(?: ?(?:id|is|是|[:：]))* ?)[a-z\d][\w-]{4,}/gi,
  /\b\d{1,5}[a-z]? (?:[a-z]+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|ln|drive|close|court|way|blvd)\b/gi,
  /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/g,
  /(?<=住在?|地址[是:：]|[寄送发]到)[\p{sc=Han}\d-]{2,30}[路街巷号室栋楼区村]/gu,
  /\p{sc=Han}{2,6}[路街巷]\d+号/gu,
  /(?<=(?:抬头|公司名称?|单位名称)[是为写开:：]+ ?)[\p{L}（）]{2,30}?(?:公司|中心|大学|医院|店)/gu,
];

const NAME = String.raw`\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+){0,2}`;
const RELATIVE =
  "son|daughter|wife|husband|mum|mom|mother|dad|father|friend|partner|sister|brother";
const NAMES = [
  /(?<=\b(?:my name is|my name['’]s|name:|i am called|i['’]m called) )\p{L}+(?: (?!and\b|i\b)\p{L}+)?/giu,
  new RegExp(
    `(?<=\\b(?:I['’]m|I am|[Tt]his is|[Cc]all me|(?:[Mm]y|[Oo]ur) (?:${RELATIVE}),?|Mrs?\\.?|Ms\\.?|Dr\\.?) )${NAME}`,
    "gu",
  ),
  new RegExp(`${NAME}(?= here\\b)|(?<=\\b(?:[Tt]hanks|[Rr]egards|[Cc]heers),\\s)${NAME}$`, "gu"),
  // A sign-off in lower case. "Thanks, very helpful" is none.
  /(?<=[.?!]\s+(?:thanks|thank you|regards|cheers),\s)(?!(?:that|this|it|very|much|so|any|all|really|appreciated?|just|please|in|a|i|you|guys|everyone)\b)\p{L}+(?: \p{L}+)?$/giu,
  /(?<=我叫|我姓|名字[是叫]|姓名[是:：]|收件人[是:：]?|(?:儿子|女儿|孩子|妈妈?|爸爸?)叫)\p{sc=Han}{1,3}/gu,
  /(?<=我是)\p{sc=Han}{1,3}(?:先生|女士|小姐)|(?<=我是)[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑]\p{sc=Han}{1,2}(?=[，,。 ]|$)/gu,
];
const AGE = /\b(?:i['’]?m|i am) \d{1,3}\b|(?:我今年|我|今年)\d{1,3}岁/iu;
const INTRODUCES =
  /^(?:(?:hi|hello|hey|and|also|你好|您好)[,，! ]*)*(?:my|our|i['’]?m|i am|i live|i have|this is|call|email|phone|我)/iu;
const ASKS =
  /[?？吗呢]|\b(?:what|which|how|can|could|should|need|want|looking|recommend)\b|什么|哪|怎么|推荐|想|需要/iu;

const PLEASANTRY = /^(?:hi|hello|hey|thanks|thank you|cheers|regards|你好|您好)\P{L}*$/iu;
/** An order or a relative, and what is said of it after its number or name. */
const SAID_OF = new RegExp(
  `(?:order|invoice|订单|单号|${RELATIVE})[^[]{0,12}\\[…\\]([^[]+)$`,
  "iu",
);

export interface Anonymiser {
  /** The shopper's message, less the clauses that only describe them. */
  question(text: string): string;
  /** A reply or a note, which may repeat the shopper's details. */
  text(text: string): string;
}

/**
 * `said` is all that the shopper wrote in the conversation, and `known` what else is on record,
 * such as the name and email of their sign-in.
 */
export function anonymiserFor(said: string[], known: string[]): Anonymiser {
  const found = (patterns: RegExp[]): string[] =>
    said.flatMap((text) => patterns.flatMap((pattern) => text.match(pattern) ?? []));
  // "I'm Pregnant" names nobody.
  const names = found(NAMES).filter((name) => readStatements(`I am ${name}`).length === 0);
  const details = [...found(IDENTIFIERS), ...names, ...known].flatMap((detail) =>
    /^[\p{L} -]+$/u.test(detail) ? [detail, ...detail.split(/[ -]/)] : detail,
  );
  const words = [...new Set(details)]
    .filter((detail) => detail.length >= (hasHan(detail) ? 2 : 3))
    .sort((first, second) => second.length - first.length)
    .map((detail) => detail.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(?<![a-z\\d])(?:${words.join("|") || "(?!)"})(?![a-z\\d])`, "giu");
  const text = (original: string): string => original.replace(pattern, BLANK);

  return {
    text,
    question(original) {
      const sentences = quotablePartsOf(text(original)).map(withoutSelfDescription).filter(Boolean);
      return sentences.join(hasHan(original) ? "" : " ") || text(original);
    },
  };
}

function withoutSelfDescription(sentence: string): string {
  const subjects = readStatements(sentence).map(({ subject }) => subject || "allerg");
  const describes = (clause: string): boolean =>
    subjects.some((subject) => plain(clause).includes(subject)) ||
    AGE.test(clause) ||
    (clause.includes(BLANK) &&
      !tellsTheMatter(clause) &&
      (INTRODUCES.test(clause.trim()) || !ASKS.test(clause)));
  const clauses = sentence.split(/(?<=[,，;；])|(?= and I\b)/);
  const kept = clauses.filter((clause) => !describes(clause) || ASKS.test(clause));
  const rest = kept
    .join("")
    .replace(/^(?: ?and )?|[,，;； ]+$/g, "")
    .trim();
  if (!rest || PLEASANTRY.test(rest)) return "";
  const lostItsStop = /[.。]$/.test(sentence.trim()) && !/[.。?？!！]$/.test(rest);
  return lostItsStop ? rest + sentence.trim().at(-1) : rest;
}

/** Without "order […] came broken", all that would be left is "What do I do?". */
function tellsTheMatter(clause: string): boolean {
  return wordsOf(SAID_OF.exec(clause)?.[1] ?? "").length > 0;
}

/**
 * The shopper's facts that the lesson speaks of. It then applies only to shoppers who share them.
 */
export function conditionsOf(facts: Condition[], lessonText: string): Condition[] {
  const isSpokenOf = (fact: Condition): boolean =>
    fact.subject !== "" && maskOf([{ ...fact, removedAt: "9" }])(lessonText) !== lessonText;
  return facts.filter(isSpokenOf).map(({ kind, subject }) => ({ kind, subject }));
}
