import { clip, estimateTokens } from "./tokens.ts";

export const HEADINGS = {
  needs: "Needs",
  health: "Health constraints",
  products: "Products discussed and rejected",
  decisions: "Decisions",
  questions: "Open questions",
};
export type Heading = keyof typeof HEADINGS;
const HEADING_KEYS = Object.keys(HEADINGS) as Heading[];

/** A summary or a dossier: lines under headings, oldest first. */
export type Digest = Record<Heading, string[]>;

const LONGEST_LINE = 70;

export function digestOf(linesUnder: (heading: Heading) => string[]): Digest {
  return Object.fromEntries(HEADING_KEYS.map((key) => [key, linesUnder(key)])) as Digest;
}

export function joinDigests(digests: Digest[]): Digest {
  return digestOf((heading) => [...new Set(digests.flatMap((digest) => digest[heading]))]);
}

export function writeDigest(digest: Digest, { everyHeading = false } = {}): string {
  return HEADING_KEYS.filter((key) => everyHeading || digest[key].length > 0)
    .map((key) => [`## ${HEADINGS[key]}`, ...digest[key].map((line) => `- ${line}`)].join("\n"))
    .join("\n");
}

/** Lines before any heading count as needs. */
export function readDigest(text: string): { digest: Digest; headings: number } {
  const digest = digestOf(() => []);
  const seen = new Set<Heading>();
  let current: Heading = "needs";
  for (const line of text.split("\n").map((one) => one.trim())) {
    const bare = line
      .replace(/[#*:：]/g, "")
      .trim()
      .toLowerCase();
    const heading = HEADING_KEYS.find((key) => HEADINGS[key].toLowerCase() === bare);
    if (heading) seen.add(heading);
    current = heading ?? current;
    if (!heading && bare) digest[current].push(line.replace(/^[-*•]\s*/, ""));
  }
  return { digest, headings: seen.size };
}

/**
 * Health comes first. The other headings then take turns, each with its first line, which is what
 * the shopper came for, and then its newest.
 */
export function fitDigest(digest: Digest, tokens: number): Digest {
  const clipped = digestOf((key) => digest[key].map((line) => clip(line, LONGEST_LINE)));
  const candidates = HEADING_KEYS.flatMap((key) =>
    clipped[key].map((line, place, lines) => {
      const rank = place === 0 ? 0 : lines.length - place;
      return { line, rank: key === "health" ? rank / 4 - 1 : rank };
    }),
  ).sort((first, second) => first.rank - second.rank);

  const kept = new Set<string>();
  let left = tokens - estimateTokens(HEADINGS);
  for (const { line } of candidates) {
    left -= estimateTokens(line) + 1;
    if (left < 0) break;
    kept.add(line);
  }
  return digestOf((key) => clipped[key].filter((line) => kept.has(line)));
}
