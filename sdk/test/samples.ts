import { readFileSync } from "node:fs";

export interface Sample {
  /** Such as "sdk.md:12". */
  place: string;
  language: string;
  code: string;
}

/** The fenced blocks of a page of the manual. */
export function samplesOf(page: string): Sample[] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  return [...text.matchAll(/^ *```(\w*)\n(.*?)^ *```/gms)].map((match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    language: match[1] ?? "",
    code: match[2] ?? "",
  }));
}

export const writtenIn = (samples: Sample[], ...languages: string[]): Sample[] =>
  samples.filter(({ language }) => languages.includes(language));
