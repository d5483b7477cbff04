const MAX_REMEMBERED = 20_000;

/** Besides saving work, it lets products share one copy of a brand, a category or a price. */
export function memoized<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (results.has(key)) return results.get(key) as Result;
    const result = compute(key);
    if (results.size < MAX_REMEMBERED) results.set(key, result);
    return result;
  };
}
