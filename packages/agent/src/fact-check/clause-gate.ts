import { mayClaim } from "./may-claim.ts";
import { ReplyChecker } from "./reply-checker.ts";
import { type Piece, Splitter } from "./text/splitter.ts";
import type { Evidence, Finding } from "./types.ts";

/**
 * Stands between a model's stream and the shopper. A clause that claims nothing passes at once.
 * Any other waits for the end of its sentence, which may yet name its product or deny it.
 */
export class ClauseGate {
  private readonly splitter: Splitter;
  private readonly checker: ReplyChecker;
  private sentence = "";
  private held = "";
  private found?: Finding;

  constructor(evidence: Evidence) {
    this.splitter = new Splitter(evidence.products.map(({ title }) => title));
    this.checker = new ReplyChecker(evidence);
  }

  /** The first claim that the evidence does not back. Nothing is released after it. */
  get finding(): Finding | undefined {
    return this.found;
  }

  /** Returns the text that may now be shown, verbatim and in order. */
  push(text: string): string {
    if (this.found) return "";
    return this.splitter
      .push(text)
      .map((piece) => this.take(piece))
      .join("");
  }

  /** Call it once the reply is complete. Returns the rest. */
  end(): string {
    const rest = this.take(this.splitter.end());
    this.found ??= this.checker.settleFirstRow();
    const { doubt } = this.checker.opening;
    if (doubt) this.found ??= { kind: doubt.kind, clause: this.held.trim(), reason: doubt.reason };
    return this.found ? rest : rest + this.held;
  }

  private take({ text, endsSentence }: Piece): string {
    if (this.found) return "";
    this.sentence += text;
    if (!endsSentence) {
      if (!this.held && !this.checker.isStrict && !mayClaim(text)) return text;
      this.held += text;
      return "";
    }
    const rest = this.held + text;
    this.found = this.checker.check(this.sentence);
    this.sentence = "";
    this.held = this.checker.isWaiting ? rest : "";
    return this.found || this.held ? "" : rest;
  }
}

export function checkText(text: string, evidence: Evidence): Finding | undefined {
  const gate = new ClauseGate(evidence);
  gate.push(text);
  gate.end();
  return gate.finding;
}
