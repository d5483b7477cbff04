const RANK_OFFSET = 60;

/** Reciprocal rank fusion: merges rankings whose scores cannot be compared. */
export function fuse<Item>(...rankings: Item[][]): Item[] {
  const scores = new Map<Item, number>();
  for (const ranking of rankings) {
    ranking.forEach((item, place) => {
      scores.set(item, (scores.get(item) ?? 0) + 1 / (RANK_OFFSET + place + 1));
    });
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([item]) => item);
}
