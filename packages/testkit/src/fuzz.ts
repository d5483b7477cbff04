import fc from "fast-check";
import { test } from "vitest";

const SEED = Number(process.env.TEST_SEED ?? 1);
const RUNS = Number(process.env.TEST_FUZZ_RUNS ?? 200);

/** A seeded test of a property. A costly one takes only a `share` of the runs. */
export function fuzz<Input>(
  name: string,
  inputs: fc.Arbitrary<Input>,
  check: (input: Input) => unknown,
  share = 1,
): void {
  const property = fc.asyncProperty(inputs, async (input) => void (await check(input)));
  test(name, { timeout: 90_000 + RUNS * 50 }, () =>
    fc.assert(property, { seed: SEED, numRuns: Math.ceil(RUNS * share) }),
  );
}

const AWKWARD = [
  "\0",
  "\r",
  "\n",
  "\t",
  " ",
  "\u00a0",
  "\u2028",
  "\ufeff",
  "\u0301",
  "😀",
  "𠮷",
  "İ",
];
const NAMES = ["__proto__", "constructor", "toString"];

/** Text made of a grammar's own parts, with a few that no grammar expects. */
export function soupOf(parts: string[], maxLength = 24): fc.Arbitrary<string> {
  const part = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...parts) },
    fc.constantFrom(...AWKWARD, ...NAMES),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  return fc.array(part, { maxLength, size: "max" }).map((all) => all.join(""));
}

/** A valid text, with a few stretches replaced by some of `parts`. */
export function damaged(text: string, parts: string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(12), soupOf(parts, 3));
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text),
    );
}

/** A valid JSON value, with a few of its parts replaced, or added under one of `keys`. */
export function reshaped(
  valid: object,
  keys: string[],
  likely: unknown[] = [null],
): fc.Arbitrary<unknown> {
  const value = fc.oneof(fc.constantFrom(...likely), fc.jsonValue({ maxDepth: 1 }));
  const key = fc.option(fc.constantFrom(...keys, ...NAMES), { freq: 2 });
  const edit = fc.tuple(fc.noBias(fc.nat()), key, value);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = structuredClone(valid);
    for (const [at, key, value] of edits) {
      const places = placesIn(copy);
      const [parent, ownKey] = places[at % places.length] as [object, string];
      const settings = { enumerable: true, writable: true, configurable: true };
      const name = Array.isArray(parent) ? ownKey : (key ?? ownKey);
      Object.defineProperty(parent, name, { ...settings, value: structuredClone(value) });
    }
    return copy;
  });
}

function placesIn(value: unknown): [parent: object, key: string][] {
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, part]) => [[value, key], ...placesIn(part)]);
}

/** The sizes of a stream's chunks, for `cutUp`. */
export const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

export function cutUp<Whole extends string | Uint8Array>(whole: Whole, sizes: number[]): Whole[] {
  const chunks: Whole[] = [];
  for (let start = 0; start < whole.length; ) {
    const end = start + (sizes[chunks.length % sizes.length] as number);
    chunks.push(whole.slice(start, end) as Whole);
    start = end;
  }
  return chunks;
}
