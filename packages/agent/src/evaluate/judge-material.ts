import { z } from "zod";
import { clip, estimateTokens } from "../context/tokens.ts";
import { shortName } from "../offline/markdown.ts";
import { plain } from "../plain-text.ts";
import type { EndedTurn } from "./ended-turn.ts";
import { CAUTIONS } from "./wordings.ts";

/** Each part is given whole if it fits, and else by its key facts. */
const TOKENS = { earlier: 200, question: 400, lookups: 1600, reply: 800 };

export interface JudgedTurn extends EndedTurn {
  /** The turn before it. */
  earlier?: { question: string; reply: string | null };
}

const KeyProduct = z.object({
  title: z.string(),
  soldOut: z.boolean().optional(),
  variants: z
    .array(z.object({ title: z.string().optional(), price: z.string() }))
    .transform((variants) => variants.slice(0, 4)),
  cautions: z.array(z.string()).optional(),
});
const KeyResult = z.object({
  product: KeyProduct.optional(),
  products: z.array(KeyProduct).optional(),
  passages: z.array(z.object({ text: z.string() })).optional(),
  error: z.object({ code: z.string() }).optional(),
});

/** As JSON, so that no text can pass for another part. */
export function materialOf(turn: JudgedTurn): string {
  const { earlier, question, reply, lookups } = turn;
  const { text = "", cards = [] } = reply ?? {};
  const lookupsFit = estimateTokens(lookups) <= TOKENS.lookups;
  const replyFits = estimateTokens(text) <= TOKENS.reply;
  return JSON.stringify({
    earlier: earlier && {
      question: clip(earlier.question, TOKENS.earlier / 2),
      reply: clip(earlier.reply ?? "", TOKENS.earlier / 2),
    },
    question: startAndEnd(question, TOKENS.question),
    ...(lookupsFit ? { lookups } : { keyFactsOfLookups: keyFactsOf(turn) }),
    ...(replyFits ? { reply: text } : { keySentencesOfReply: keySentencesOf(turn) }),
    cards: cards.map(({ title, warnings }) => ({
      title: shortName(title),
      warnings: warnings?.map(({ text }) => text),
    })),
  });
}

/** A long message often asks its question last. */
function startAndEnd(text: string, tokens: number): string {
  if (estimateTokens(text) <= tokens) return text;
  return `${clip(text, tokens / 2)} ${text.slice(-tokens / 2).toWellFormed()}`;
}

/** Errors, then the products that the reply is about, then passages, then the other products. */
function keyFactsOf({ lookups, reply }: EndedTurn): string[] {
  const results = lookups.map(({ name, result }) => ({
    name,
    ...KeyResult.safeParse(result).data,
  }));
  const products = results.flatMap(({ product, products = [] }) => product ?? products);
  const isDiscussed = ({ title }: { title: string }): boolean =>
    !!reply &&
    (reply.text.includes(shortName(title)) || reply.cards.some((card) => card.title === title));
  const facts = [
    ...results.flatMap(({ name, error }) => (error ? `${name} failed: ${error.code}` : [])),
    ...products.filter(isDiscussed).map(lineOf),
    ...results.flatMap(({ passages = [] }) => passages.map(({ text }) => text)),
    ...products.map(lineOf),
  ];
  return whatFits(facts, TOKENS.lookups);
}

function lineOf({ title, soldOut, variants, cautions = [] }: z.infer<typeof KeyProduct>): string {
  const prices = variants.map(({ title, price }) => (title ? `${title} ${price}` : price));
  return [title, prices.join(", "), soldOut && "sold out", ...cautions].filter(Boolean).join("; ");
}

/** The first and the last, and those with a figure, a product or a caution, in their order. */
function keySentencesOf({ reply }: EndedTurn): string[] {
  const { text = "", cards = [] } = reply ?? {};
  const sentences = text
    .split(/(?<=[。！？\n])|(?<=[.!?])\s+/)
    .map((sentence) => clip(sentence.trim(), TOKENS.reply / 5))
    .filter(Boolean);
  const isKey = (sentence: string): boolean =>
    /\d/.test(sentence) ||
    CAUTIONS.test(plain(sentence)) ||
    cards.some(({ title }) => sentence.includes(shortName(title)));
  const ends = [...sentences.slice(0, 1), ...sentences.slice(-1)];
  const kept = whatFits([...ends, ...sentences.filter(isKey), ...sentences], TOKENS.reply);
  return [...new Set(sentences)].filter((sentence) => kept.includes(sentence));
}

/** In order of priority. No one line takes more than a quarter. */
function whatFits(lines: string[], tokens: number): string[] {
  let left = tokens;
  return [...new Set(lines)]
    .map((line) => clip(line, tokens / 4))
    .filter((line) => {
      left -= estimateTokens(line);
      return left >= 0;
    });
}
