export function percentile(values: number[], rank: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (
    sorted[Math.min(Math.floor((sorted.length * rank) / 100), sorted.length - 1)] ?? Number.NaN
  );
}

/** As Markdown, ready for the manual. */
export function printTable(header: string[], rows: string[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`${lines.join("\n")}\n`);
}
