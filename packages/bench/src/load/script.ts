// What the shoppers ask and the fake model answers.
import { ITEMS, type Item, seeded } from "./shop.ts";

export const CHUNKS = 100;
/** A paced provider thinks before each call's first chunk, then writes 50 chunks a second. */
export const PACE = { thinkMs: 400, chunkMs: 20 };
/** Its own delays before its first text: it thinks twice. */
export const PROVIDER_DELAY_MS = 2 * PACE.thinkMs;
export const PROVIDER_WRITING_MS = CHUNKS * PACE.chunkMs;
export const LAST_WORDS = "or look for something else?";

const QUESTIONS: ((item: Item) => string)[] = [
  ({ substance, need }) => `Do you have any ${substance.toLowerCase()} for ${need}?`,
  ({ title }) => `How much is the ${title}, and how do you take it?`,
  ({ need, form }) => `What do you recommend for ${need}, ideally in a ${form}?`,
  ({ brand, need }) => `Is there anything from ${brand} for ${need}?`,
  ({ substance, milligrams }) => `Looking for ${substance} with about ${milligrams} mg`,
  ({ substance, form }) => `Which ${substance.toLowerCase()} ${form}s are good value?`,
];
const ABOUT_SELF = ["I'm allergic to shellfish.", "I take metformin.", "I'm 67 years old."];

const draw = seeded(11);
const oneOf = <Value>(values: Value[]): Value => values[draw(values.length)] as Value;

/** One in ten also states a fact for the profile, which costs Askshelf a further model call. */
export function nextQuestion(): string {
  const question = oneOf(QUESTIONS)(oneOf(ITEMS));
  return draw(10) === 0 ? `${oneOf(ABOUT_SELF)} ${question}` : question;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\w+/g) ?? [];
const KEYWORDS = new Set(
  ITEMS.flatMap(({ title, need, form }) => wordsOf(`${title} ${need} ${form}`)),
);

export function queryFor(question: string): string {
  return wordsOf(question)
    .filter((word) => KEYWORDS.has(word))
    .join(" ");
}

const OPENINGS = [
  "Here are two that fit what you asked for.",
  "I found a couple of good options in the catalog.",
  "Yes, the shop has these two, and both are popular choices.",
];

/** About 600 characters, with names, prices, strengths, doses and a caution for the fact check. */
export function replyAbout(ids: string[]): string {
  const items = ids.slice(0, 2).flatMap((id) => ITEMS.find((item) => item.id === id) ?? []);
  const paragraphs = items.map(
    ({ title, sizes: [small, large], form, milligrams, daily, caution }) =>
      `**${title}** costs $${small?.price} for ${small?.count} ${form}s, ` +
      `or $${large?.price} for ${large?.count} ${form}s. Each ${form} has ${milligrams} mg, ` +
      `and the label says to take ${daily} ${form}s a day with food. ${caution}`,
  );
  const closing = `Would you like me to compare them side by side, ${LAST_WORDS}`;
  return [oneOf(OPENINGS), ...paragraphs, closing].join("\n\n");
}
