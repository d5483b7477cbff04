// Search quality beside MiniSearch: npx tsx packages/bench/src/search.ts SET_FOLDER…
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Product } from "@askshelf/protocol";
import { startAskshelf } from "@askshelf/testkit/servers";
import { miniSearches } from "./minisearch-settings.ts";
import { percentile, printTable } from "./report.ts";

type Search = (text: string) => Promise<string[]> | string[];

const linesOf = (path: string): string[] =>
  existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean) : [];
const recordsOf = <Row>(path: string): Row[] => linesOf(path).map((line) => JSON.parse(line));

/** With linear gain. */
function discountedGain(gains: number[]): number {
  return gains.slice(0, 10).reduce((sum, gain, place) => sum + gain / Math.log2(place + 2), 0);
}

async function measure(folder: string, search: Search): Promise<{ ndcg: number; row: string[] }> {
  const gains = new Map<string, Map<string, number>>();
  for (const [query = "", sku = "", gain] of linesOf(join(folder, "qrels.tsv")).map((line) =>
    line.split("\t"),
  )) {
    gains.set(query, (gains.get(query) ?? new Map()).set(sku, Number(gain)));
  }

  const times: number[] = [];
  let total = 0;
  for (const { id, text } of recordsOf<{ id: string; text: string }>(
    join(folder, "queries.jsonl"),
  )) {
    const judged = gains.get(id) ?? new Map<string, number>();
    const startedAt = performance.now();
    const skus = await search(text);
    times.push(performance.now() - startedAt);
    const ideal = discountedGain([...judged.values()].sort((a, b) => b - a));
    total += ideal && discountedGain(skus.map((sku) => judged.get(sku) ?? 0)) / ideal;
  }

  const unanswerable = recordsOf<{ text: string }>(join(folder, "queries.noanswer.jsonl"));
  let empty = 0;
  for (const { text } of unanswerable) if ((await search(text)).length === 0) empty++;

  const ndcg = total / times.length;
  return {
    ndcg,
    row: [ndcg.toFixed(3), `${empty} of ${unanswerable.length}`, percentile(times, 50).toFixed(1)],
  };
}

const server = await startAskshelf({ env: { ASKSHELF_RATE_LIMIT: "off" } });
try {
  for (const [number, folder] of process.argv.slice(2).entries()) {
    const file = join(folder, "products.jsonl");
    const shop = `set${number}`;
    await server.addShop(shop);
    await server.installation.succeed(["import", resolve(file), "--shop", shop]);
    const ours = await measure(folder, async (text) => {
      const response = await fetch(
        `${server.url}/v1/shops/${shop}/search?q=${encodeURIComponent(text)}`,
      );
      const { products }: { products: Product[] } = await response.json();
      return products.map(({ variants }) => variants[0]?.sku ?? "");
    });

    const products = recordsOf<{ sku: string; title: string }>(file);
    let best = { ndcg: -1, row: [""] };
    for (const [name, search] of miniSearches(products)) {
      const { ndcg, row } = await measure(folder, search);
      if (ndcg > best.ndcg) best = { ndcg, row: [`MiniSearch: ${name}`, ...row] };
    }
    printTable(
      [
        `${basename(folder)}, ${products.length} documents`,
        "nDCG@10",
        "Empty when nothing fits",
        "Median ms",
      ],
      [
        ["Askshelf, over HTTP", ...ours.row],
        best.row,
        ["Lead", (ours.ndcg - best.ndcg).toFixed(3), "", ""],
      ],
    );
  }
} finally {
  await server.stop();
}
