import { diffArrays } from "diff";

/** Some lines as the library prints them, and as their author wrote them. */
interface Passage {
  printed: number;
  written: string[];
}

const withoutSpacing = (line: string): string => line.replace(/(?<=\S)\s+/g, "");

function passagesOf(written: string[], printed: string[]): Passage[] {
  const passages: Passage[] = [];
  let differing: Passage | undefined;
  let next = 0;
  const changes = diffArrays(written.map(withoutSpacing), printed.map(withoutSpacing));
  for (const { added, removed, count } of changes) {
    const lines = added ? [] : written.slice(next, next + count);
    next += lines.length;
    if (!added && !removed) {
      differing = undefined;
      passages.push(...lines.map((line) => ({ printed: 1, written: [line] })));
      continue;
    }
    if (!differing) {
      differing = { printed: 0, written: [] };
      passages.push(differing);
    }
    differing.written.push(...lines);
    if (added) differing.printed += count;
  }
  return passages;
}

/**
 * Printing a YAML document respaces and refolds all of it. This takes only what differs between
 * two printings, `before` and `after` an edit, and leaves the rest as it was `written`.
 */
export function keepLines(written: string, before: string, after: string): string {
  const printed = before.split("\n");
  // What became of each printed line. New lines go with the one that they come before.
  const fates = [...printed, ""].map(() => ({ added: [] as string[], kept: [] as string[] }));
  let next = 0;
  for (const { added, removed, value } of diffArrays(printed, after.split("\n"))) {
    if (added) fates[next]?.added.push(...value);
    else if (removed) next += value.length;
    else for (const line of value) fates[next++]?.kept.push(line);
  }

  const lines = passagesOf(written.split(/\r?\n/), printed).flatMap((passage) => {
    const own = fates.splice(0, passage.printed);
    const isWhole = own.every(({ added, kept }, i) => kept.length && (i === 0 || !added.length));
    return isWhole
      ? [...(own[0]?.added ?? []), ...passage.written]
      : own.flatMap(({ added, kept }) => [...added, ...kept]);
  });
  return [...lines, ...(fates[0]?.added ?? [])].join(written.includes("\r\n") ? "\r\n" : "\n");
}
