export interface Piece {
  text: string;
  /** False for a clause after which its sentence goes on. */
  endsSentence: boolean;
}

const ABBREVIATION = /(?:^|[^a-z])(?:rs|approx|ca|e\.g|i\.e|vs|dr|fl|no|incl|[ap]\.m|u\.s)\.$/i;
const LIST_NUMBER = /^[\s#>*]*\d{1,2}\.\**$/;
const SENTENCE_END = /[.!?]["'”’)*_]{0,3}$/;
const PLAIN_RUN = /[a-z\d\u3400-\u9fff][a-z\d \u3400-\u9fff]*/iy;
const TITLE_SAMPLE = 6;
const NEAR_NUMBER = /[\p{N}\p{Sc}]/u;

/** Past each of these lengths, a sentence ends at a weaker kind of boundary. */
const LONGEST = { toClause: 600, toGap: 1200, toAnywhere: 2000 };

/** Cuts text into clauses. It looks only backwards, so the cuts do not depend on the chunks. */
export class Splitter {
  private piece = "";
  private tail = "";
  private sentenceLength = 0;
  private line: "blank" | "table" | "prose" = "blank";
  private isBold = false;
  private isBracketed = false;

  /** Punctuation inside one of the titles ends no sentence. */
  constructor(private readonly titles: string[]) {}

  push(text: string): Piece[] {
    const pieces: Piece[] = [];
    for (let at = 0; at < text.length; ) {
      // Most characters can neither end nor mark anything, and are taken in runs.
      PLAIN_RUN.lastIndex = at;
      const hasRoom = this.sentenceLength + text.length - at < LONGEST.toGap;
      const next = (hasRoom && PLAIN_RUN.exec(text)?.[0]) || text.charAt(at);
      const boundary = next.length === 1 ? this.boundaryAt(next) : undefined;
      this.take(next);
      if (boundary) pieces.push(this.cut(boundary === "sentence"));
      at += next.length;
    }
    return pieces;
  }

  end(): Piece {
    return this.cut(true);
  }

  private boundaryAt(char: string): "sentence" | "clause" | undefined {
    const { tail, sentenceLength } = this;
    if (char === "\n" || sentenceLength >= LONGEST.toAnywhere) return "sentence";
    if (sentenceLength >= LONGEST.toGap && char === " " && !NEAR_NUMBER.test(tail)) {
      return "sentence";
    }
    // A title in bold or in brackets may hold any punctuation.
    if (this.line === "table" || this.isBold || this.isBracketed) return undefined;
    if ("。！？".includes(char) && !this.isInTitle(tail + char)) return "sentence";
    if (char === " " && this.endsSentence() && !this.isInTitle(tail)) return "sentence";
    const isComma = char === "，" && !NEAR_NUMBER.test(tail.slice(-1));
    if (isComma || char === "；" || (char === " " && /[,;]$/.test(tail))) {
      return sentenceLength >= LONGEST.toClause ? "sentence" : "clause";
    }
    return undefined;
  }

  private endsSentence(): boolean {
    const { tail } = this;
    if (!SENTENCE_END.test(tail) || LIST_NUMBER.test(tail)) return false;
    return !ABBREVIATION.test(tail) || /^\W*no\.$/i.test(tail);
  }

  private isInTitle(text: string): boolean {
    const ending = text.slice(-TITLE_SAMPLE);
    const opens = (title: string): boolean =>
      [2, 3, 4, 5].some((length) => title.length > length && text.endsWith(title.slice(0, length)));
    return this.titles.some(
      (title) => (ending.length === TITLE_SAMPLE && title.includes(ending)) || opens(title),
    );
  }

  private take(text: string): void {
    if (text === "*" && this.tail.endsWith("*") && !/[\\*]\*$/.test(this.tail)) {
      this.isBold = !this.isBold;
    }
    if ("[]【】".includes(text)) this.isBracketed = "[【".includes(text);
    if (this.line === "blank" && text.trim()) this.line = text === "|" ? "table" : "prose";
    if (text === "\n") {
      this.line = "blank";
      this.isBold = false;
      this.isBracketed = false;
    }
    this.piece += text;
    this.tail = (this.tail + text).slice(-24);
    this.sentenceLength += text.length;
  }

  private cut(endsSentence: boolean): Piece {
    const text = this.piece;
    this.piece = "";
    if (endsSentence) {
      this.tail = "";
      this.sentenceLength = 0;
    }
    return { text, endsSentence };
  }
}
