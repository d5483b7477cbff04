import { type Alternative, WEIGHT } from "./alternatives.ts";
import { KeywordIndex } from "./keyword-index.ts";
import { type Clause, planQuery } from "./query-plan.ts";
import { Shard } from "./shard.ts";
import { type Fields, ShardBuilder } from "./shard-builder.ts";
import { pairTerm, spell, spellingTerm, type Token, termOf, tokenize } from "./tokens.ts";

const FIELDS = ["title", "labels", "body"] as const;

interface Match {
  field: (typeof FIELDS)[number];
  text: string;
  how: "same" | "spelling" | "completion" | "related";
}

const GUESSES: Record<number, Match["how"]> = {
  [WEIGHT.typo]: "spelling",
  [WEIGHT.completion]: "completion",
  [WEIGHT.relative]: "related",
};

/** Each word of a query, with the fields of one document that supply it. */
export function explainWords(
  index: KeywordIndex<unknown>,
  tokens: Token[],
  fields: Fields,
): { word: string; matches: Match[] }[] {
  const plan = planQuery(tokens, index);
  const finders = FIELDS.map((field) => finderIn(fields, field));
  return [...new Set(plan.map(({ word }) => word))].map((place) => {
    const clauses = plan.filter(({ word }) => word === place);
    return {
      word: spell(clauses.map(({ asked }) => asked)),
      matches: finders.flatMap((find) => {
        // A Chinese word has a clause for each character.
        const found = clauses.flatMap((clause) => find(clause) ?? []);
        return found[0] ? { ...found[0], text: found.map(({ text }) => text).join("") } : [];
      }),
    };
  });
}

/** Indexes the field alone, so that a term is found exactly where the ranking finds it. */
function finderIn(fields: Fields, field: Match["field"]): (clause: Clause) => Match | undefined {
  const shard = new ShardBuilder().add({}, { title: "", [field]: fields[field] }).finish();
  const index = new KeywordIndex([new Shard(shard)]);
  const tokens = tokenize([fields[field]].flat().join("\n"));

  return ({ alternatives }) => {
    const [best] = alternatives
      .filter(({ term }) => index.frequencyOf(term) > 0)
      .sort((a, b) => b.weight - a.weight);
    return best && { field, text: textOf(best, tokens), how: GUESSES[best.weight] ?? "same" };
  };
}

function textOf({ term }: Alternative, tokens: Token[]): string {
  for (const [place, token] of tokens.entries()) {
    if (termOf(token) === term || spellingTerm(token.text) === term) return token.text;
    const next = tokens[place + 1];
    if (next && pairTerm(token, next) === term) return spell([token, next]);
  }
  return term;
}
