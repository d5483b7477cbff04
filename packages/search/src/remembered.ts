const MOST_WORDS = 50_000;

/** For work on words or titles, which come again and again. */
export function remembered<Result>(work: (word: string) => Result): (word: string) => Result {
  const known = new Map<string, Result>();
  return (word) => {
    let result = known.get(word);
    if (result === undefined) {
      if (known.size >= MOST_WORDS) known.clear();
      result = work(word);
      known.set(word, result);
    }
    return result;
  };
}
