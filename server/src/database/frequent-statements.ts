const WINDOW_MS = 10_000;
const RUNS = 30;
const MOST_NAMES = 200;

/**
 * Names the statements that run several times a second, so that PostgreSQL plans them once.
 * A staff list never does, and keeps a plan of its own for each filter and search word.
 */
export class FrequentStatements {
  private readonly names = new Map<string, string>();
  private readonly runs = new Map<string, number>();
  private windowEndsAt = 0;

  /** Counts a run. Undefined until the statement has proved frequent. */
  nameOf(text: string): string | undefined {
    const known = this.names.get(text);
    if (known || this.names.size >= MOST_NAMES) return known;
    if (Date.now() > this.windowEndsAt) {
      this.runs.clear();
      this.windowEndsAt = Date.now() + WINDOW_MS;
    }
    const runs = (this.runs.get(text) ?? 0) + 1;
    this.runs.set(text, runs);
    if (runs >= RUNS) this.names.set(text, `frequent_${this.names.size}`);
    return this.names.get(text);
  }
}
