import type { Source } from "@askshelf/protocol";

/** The documents that a reply links or names; failing that, the best of each search. */
export function sourcesOf(reply: string, searches: Source[][]): Source[] {
  const cited = searches
    .flat()
    .filter(({ url, title }) => reply.includes(url) || reply.includes(title));
  const sources = cited.length > 0 ? cited : searches.flatMap(([best]) => best ?? []);
  return [
    ...new Map(
      sources.map((source) => [source.url, { title: source.title, url: source.url }]),
    ).values(),
  ];
}
