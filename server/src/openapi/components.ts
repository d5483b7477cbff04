import { isDeepStrictEqual } from "node:util";

interface Document {
  components?: { schemas?: Record<string, unknown> };
}

const REFERENCE = /(?<="#\/components\/schemas\/)\w+/g;

/**
 * Each shape comes twice: as a response has it, and as `…Input`, where defaults may be left out.
 * This drops those that no operation uses, and merges twins that do not differ.
 */
export function tidyComponents<Given>(given: Given): Given {
  const all = (given as Document).components?.schemas ?? {};
  const merged = (name: string): string => {
    const plain = name.replace(/Input$/, "");
    return isDeepStrictEqual(all[name], all[plain]) ? plain : name;
  };
  const document = JSON.parse(JSON.stringify(given).replace(REFERENCE, merged));

  const { schemas } = document.components;
  const used = new Set(referencesIn(document.paths));
  for (const name of used) for (const inner of referencesIn(schemas[name])) used.add(inner);
  document.components.schemas = Object.fromEntries(
    [...used].sort().map((name) => [name, schemas[name]]),
  );
  return document;
}

function referencesIn(part: unknown): string[] {
  return JSON.stringify(part).match(REFERENCE) ?? [];
}
