import { distance } from "fastest-levenshtein";

interface Spelling {
  word: string;
  sound: string;
}

/** Finds the words that a misspelt one was meant to be. */
export class Speller {
  private readonly byLength = new Map<number, Spelling[]>();

  constructor(words: Iterable<string>) {
    for (const word of words) {
      if (word.length < 3) continue;
      const sound = soundOf(word);
      const sameLength = this.byLength.get(sound.length) ?? [];
      sameLength.push({ word, sound });
      this.byLength.set(sound.length, sameLength);
    }
  }

  /** The nearest other words: within one slip, or two for a long word. */
  nearest(typed: string): string[] {
    if (typed.length < 4) return [];
    const sound = soundOf(typed);
    let allowed = typed.length >= 8 ? 2 : 1;
    let found: string[] = [];

    for (let length = sound.length - allowed; length <= sound.length + allowed; length++) {
      for (const other of this.byLength.get(length) ?? []) {
        const slips = slipsBetween(sound, other.sound, allowed);
        if (slips > allowed || other.word === typed) continue;
        if (slips < allowed) found = [];
        allowed = slips;
        found.push(other.word);
      }
    }
    return found;
  }
}

function slipsBetween(typed: string, other: string, allowed: number): number {
  const edits = distance(typed, other);
  if (edits > allowed + 1) return edits;
  if (edits > 1 && swapsOf(typed).some((swap) => distance(swap, other) < edits - 1)) {
    return edits - 1;
  }
  // A new first letter usually makes another word, as any new letter does of "beer" or "beet".
  const isOtherWord =
    typed[0] !== other[0] || (edits === 1 && typed.length < 5 && typed.length === other.length);
  return isOtherWord ? edits + 1 : edits;
}

/** Folds spellings that sound alike, so that "zink" and "vitammin" cost no slip. */
function soundOf(word: string): string {
  return word
    .replaceAll("ph", "f")
    .replace(/c(?![ehiy])|q/g, "k")
    .replace(/c(?=[eiy])|z/g, "s")
    .replaceAll("y", "i")
    .replace(/([^aeiou])\1/g, "$1");
}

/** The word with each two neighbouring letters exchanged, which is one slip and not two. */
function swapsOf(word: string): string[] {
  return [...word.slice(1)].map(
    (letter, place) => word.slice(0, place) + letter + word.charAt(place) + word.slice(place + 2),
  );
}
