import type { Evidence, Finding } from "./types.ts";

/** Lets a streamed reply through a line at a time, until one holds an unknown price. */
export class ClauseGate {
  finding: Finding | undefined;
  private pending = "";

  constructor(private readonly evidence: Evidence) {}

  push(text: string): string {
    this.pending += text;
    let released = "";
    while (this.pending.includes("\n")) released += this.release(this.pending.indexOf("\n") + 1);
    return released;
  }

  end(): string {
    return this.release(this.pending.length);
  }

  private release(length: number): string {
    const clause = this.pending.slice(0, length);
    this.pending = this.pending.slice(length);
    const known = JSON.stringify(this.evidence);
    for (const [, amount = ""] of clause.matchAll(/[$¥₹€£](\d[\d,]*(?:\.\d+)?)/g)) {
      if (known.includes(String(Number(amount.replaceAll(",", ""))))) continue;
      this.finding ??= { kind: "price", clause, reason: `No product costs ${amount}.` };
    }
    return this.finding ? "" : clause;
  }
}

export function checkText(text: string, evidence: Evidence): Finding | undefined {
  const gate = new ClauseGate(evidence);
  gate.push(text);
  gate.end();
  return gate.finding;
}
