import {
  examplesText,
  type Lesson,
  type Memory,
  replyAtTodaysPrices,
  type Shelf,
  type Taught,
  type TurnLessons,
} from "@askshelf/agent";
import type { Teaching } from "./teaching-cache.ts";

/** What the shop's samples have for this question. */
export function lessonsFor(
  { lessons }: Teaching,
  shelf: Shelf,
  question: string,
  { facts, focus }: Memory,
): TurnLessons | undefined {
  const { similar, same } = lessons.match({ question, facts, focusIds: focus.map(({ id }) => id) });
  const examples = examplesText(similar.map(({ lesson }) => lesson));
  if (!examples) return undefined;
  return {
    examples,
    sampleIds: similar.map(({ id }) => id),
    same: same && { sampleId: same.id, read: () => readTaught(shelf, same.lesson) },
  };
}

/** A lesson's reply at today's prices, with all that may back it. */
export async function readTaught(shelf: Shelf, lesson: Lesson): Promise<Taught> {
  const { question, reply, productIds, focusIds } = lesson;
  const priced = lesson.prices.map(({ productId }) => productId);
  const [products, ...found] = await Promise.all([
    shelf.read([...new Set([...productIds, ...focusIds, ...priced])]),
    shelf.searchDocuments(question.slice(0, 500), 3),
    shelf.searchDocuments(reply.slice(0, 500), 3),
  ]);
  const cards = products.filter(({ id }) => productIds.includes(id));
  return {
    text: replyAtTodaysPrices(lesson, products),
    cards,
    isWhole: cards.length === productIds.length,
    evidence: {
      products,
      focusIds: productIds.length > 0 ? productIds : focusIds,
      passages: found
        .flat()
        .map(({ source, label, text }) => ({ ...source, text: `${label ?? ""}\n${text}` })),
      shopperTexts: [question],
    },
  };
}
