import { readFileSync } from "node:fs";
import { remembered } from "./remembered.ts";

// The same path leads to its copy beside the bundled command.
const NOUNS_FILE = new URL("../dist/nouns.json", import.meta.url);

/** Further up, everything is a kind of "object". */
const MOST_STEPS_UP = 6;

/** From WordNet, extracted by the build. A sense is a number that synonyms share. */
let nouns: { senses: Map<string, number>; parents: number[] } | undefined;

/** The noun's commonest sense, then the ever broader things that it is a kind of. */
export const sensesOf = remembered((word): number[] => {
  nouns ??= loadNouns();
  const { senses, parents } = nouns;
  const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  let sense = forms.map((form) => senses.get(form)).find((found) => found !== undefined) ?? -1;

  const chain: number[] = [];
  for (; sense >= 0 && chain.length <= MOST_STEPS_UP; sense = parents[sense] ?? -1)
    chain.push(sense);
  return chain;
});

function loadNouns(): NonNullable<typeof nouns> {
  const { words, parents } = JSON.parse(readFileSync(NOUNS_FILE, "utf8"));
  return { senses: new Map(words), parents };
}
