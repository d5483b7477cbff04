export interface Span {
  start: number;
  end: number;
}

export interface Match extends Span {
  text: string;
}

/**
 * It passes the comma of 1,200, counts a masked title as one letter, and never ends inside a word:
 * "not ~ use" is not "not cause".
 */
const FEW_WORDS = "(?:(?:[^,;§]|,(?=\\d)|§+(?!§)){0,30}?)(?<![a-z](?=[a-z]))";

/** How far `endsAt` looks back. It keeps the work per word constant. */
const REACH = 48;

/**
 * Phrases to look for in normalized text, separated by commas or lines. An entry may use `?` and
 * `(a|b)`, and goes on in a line that begins with `|`. A space also matches a hyphen, and `~` stands
 * for a few words of the same clause.
 */
export function words(list: string): WordList {
  const entries = list
    .replace(/\n *\|/g, "|")
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const isSpaced = (entry: string): boolean => /[a-z]/.test(entry) && /^[ -~]+$/.test(entry);
  const join = (some: string[]): string => some.map(toPattern).join("|");
  const spaced = join(entries.filter(isSpaced));
  const others = join(entries.filter((entry) => !isSpaced(entry)));
  const parts = [spaced && `(?<![a-z])(?:${spaced})(?![a-z])`, others];
  return new WordList(parts.filter(Boolean).join("|"));
}

function toPattern(entry: string): string {
  return entry
    .replace(/[.$+]/g, "\\$&")
    .replaceAll("(", "(?:")
    .replace(/ ?~ ?| /g, (gap) => (gap === " " ? "[ -]" : FEW_WORDS));
}

export class WordList {
  private anywhere?: RegExp;
  private ahead?: RegExp;
  private behind?: RegExp;
  /** Several checks ask the same of one sentence, and mostly in vain. */
  private lastMiss?: string;

  constructor(readonly pattern: string) {}

  in(text: string): boolean {
    return this.search(text, 0) !== null;
  }

  all(text: string): Match[] {
    const matches: Match[] = [];
    for (let found = this.search(text, 0); found; ) {
      const end = found.index + found[0].length;
      matches.push({ start: found.index, end, text: found[0] });
      found = this.search(text, end);
    }
    return matches;
  }

  /** The phrase that comes next from this place, if it is on the list. */
  startsAt(text: string, start: number): Match | undefined {
    this.ahead ??= new RegExp(`[ -]{0,2}(${this.pattern})`, "y");
    this.ahead.lastIndex = start;
    const found = this.ahead.exec(text);
    return found ? { start, end: this.ahead.lastIndex, text: found[1] ?? "" } : undefined;
  }

  /** The phrase that leads up to this place, if it is on the list. */
  endsAt(text: string, end: number): Match | undefined {
    this.behind ??= new RegExp(`(${this.pattern})[ :]{0,3}$`);
    const found = this.behind.exec(text.slice(Math.max(end - REACH, 0), end));
    return found ? { start: end - found[0].length, end, text: found[1] ?? "" } : undefined;
  }

  /** The text with every listed phrase blanked, so that places stay the same. */
  blank(text: string): string {
    if (!this.in(text)) return text;
    return text.replace(this.anywhere as RegExp, (phrase) => " ".repeat(phrase.length));
  }

  private search(text: string, from: number): RegExpExecArray | null {
    if (text === this.lastMiss) return null;
    this.anywhere ??= new RegExp(this.pattern, "g");
    this.anywhere.lastIndex = from;
    const found = this.anywhere.exec(text);
    if (!found && from === 0) this.lastMiss = text;
    return found;
  }
}

/** Word lists under the meaning that each one spells. */
export class Glossary<Meaning> {
  readonly words: WordList;
  private readonly lists: [Meaning, WordList][];
  private readonly known = new Map<string, Meaning | undefined>();

  constructor(entries: [Meaning, string][]) {
    this.lists = entries.map(([meaning, list]) => [meaning, words(list)]);
    this.words = words(entries.map(([, list]) => list).join(","));
  }

  /** Takes a phrase that `words` matched. The lists hold no `~`, so the cache is finite. */
  meaningOf(phrase: string): Meaning {
    if (!this.known.has(phrase)) {
      const entry = this.lists.find(([, list]) => list.startsAt(phrase, 0)?.text === phrase);
      this.known.set(phrase, entry?.[0]);
    }
    return this.known.get(phrase) as Meaning;
  }

  all(text: string): (Match & { meaning: Meaning })[] {
    return this.words
      .all(text)
      .map(({ start, end, text }) => ({ start, end, text, meaning: this.meaningOf(text) }));
  }
}
