import { WEIGHT } from "./alternatives.ts";
import { countBits, type Evidence } from "./fit.ts";
import type { KeywordIndex } from "./keyword-index.ts";
import { type Clause, termOfClause } from "./query-plan.ts";

/** Each array has an entry for every document of the index. */
export type Scores = { scores: Float32Array } & Record<keyof Evidence, Int32Array>;

/** BM25F, scaled by the share of the clauses that a document matches. */
export function scoreClauses(index: KeywordIndex<unknown>, clauses: Clause[]): Scores {
  const { length } = index.documents;
  const scores = new Float32Array(length);
  const best = new Float32Array(length);
  const matched = new Int32Array(length);
  const literal = new Int32Array(length);
  const prominent = new Int32Array(length);
  const paired = new Int32Array(length);

  clauses.forEach((clause, bit) => {
    const rarity = index.rarityOf(termOfClause(clause));
    best.fill(0);
    for (const { term, weight } of clause.alternatives) {
      index.eachMatch(term, (place, strength, isProminent) => {
        // A clause counts once, by its best alternative.
        const gain = Math.max(weight * rarity * strength - (best[place] ?? 0), 0);
        add(best, place, gain);
        add(scores, place, gain);
        setBit(matched, place, bit);
        if (weight <= WEIGHT.relative) return;
        setBit(literal, place, bit);
        if (isProminent) setBit(prominent, place, bit);
      });
    }
    if (!clause.pair) return;
    const worth = clause.pair.weight * index.rarityOf(clause.pair.term);
    index.eachMatch(clause.pair.term, (place, strength) => {
      add(scores, place, worth * strength);
      setBit(paired, place, bit);
    });
  });

  for (let place = 0; place < length; place++) {
    // A word that is only somewhere in a description covers half a clause.
    const covered = (countBits(matched[place] ?? 0) + countBits(prominent[place] ?? 0)) / 2;
    scores[place] = ((scores[place] ?? 0) * covered) / (clauses.length || 1);
  }
  return { scores, matched, literal, prominent, paired };
}

export function add(values: Float32Array, place: number, amount: number): void {
  values[place] = (values[place] ?? 0) + amount;
}

function setBit(masks: Int32Array, place: number, bit: number): void {
  masks[place] = (masks[place] ?? 0) | (1 << bit);
}
