import { distance } from "fastest-levenshtein";

/** Shorter words are too close to too many others to be guessed from any slip. */
const SHORTEST_KEYWORD = 4;
/**
 * From this length on, a word with another first letter is still a slip, unlike "walk" for "talk".
 */
const LONG_WORD = 6;

/**
 * Mends typing slips in plain text, as far as they hide one of the `known` words: a letter wrong,
 * missing, added or swapped, and a space missing or added.
 */
export function respell(text: string, known: ReadonlySet<string>): string {
  const words = text.match(/[a-z]+|[^a-z\s-]+/g) ?? [];
  const mended: string[] = [];
  for (let place = 0; place < words.length; place++) {
    const [word = "", next = ""] = words.slice(place, place + 2);
    const isBroken = known.has(word + next) && (word + next).length >= SHORTEST_KEYWORD;
    if (isBroken) place++;
    mended.push(isBroken ? word + next : respellWord(word, known));
  }
  return mended.join(" ");
}

function respellWord(word: string, known: ReadonlySet<string>): string {
  if (known.has(word) || !/^[a-z]{3,24}$/.test(word)) return word;
  for (let cut = 1; cut < word.length; cut++) {
    const first = word.slice(0, cut);
    if (known.has(first) && known.has(word.slice(cut))) return `${first} ${word.slice(cut)}`;
  }
  for (const meant of known) if (isSlipOf(meant, word)) return meant;
  return word;
}

function isSlipOf(meant: string, typed: string): boolean {
  if (meant.length < SHORTEST_KEYWORD || Math.abs(meant.length - typed.length) > 1) return false;
  const edits = distance(meant, typed);
  if (edits === 1) {
    return meant[0] === typed[0] || meant.length >= LONG_WORD || typed.length > meant.length;
  }
  if (edits !== 2) return false;
  const at = [...meant].findIndex((letter, place) => letter !== typed[place]);
  return (
    typed === meant.slice(0, at) + meant.charAt(at + 1) + meant.charAt(at) + meant.slice(at + 2)
  );
}
