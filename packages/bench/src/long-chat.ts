// Streams a 200-message conversation through the built widget in Chromium, and reports the
// main thread's longest tasks. Run `npm run build`, then `npx tsx packages/bench/src/long-chat.ts`.
import { cpus, loadavg } from "node:os";
import { adviser, launchBrowser, servePage, startAskshelf, startProvider } from "@askshelf/testkit";
import type { Browser, Page } from "playwright-core";

const TURNS = 100;
const LIMIT_MS = 50;
const CHAT = 'document.querySelector("askshelf-chat")';

const CATALOG = [
  "id,title,price,ingredients,warnings,url",
  ...["Glycinate", "Citrate", "Malate"].map(
    (salt) =>
      `${salt},Magnesium ${salt},19.00,Magnesium,Ask a doctor.,https://shop.example/${salt}`,
  ),
].join("\n");

const REPLY = `Here is what the shop has. **Each is magnesium**, in another form.

- The first is a common choice, and easy to take.
- The second comes as a powder, if you prefer that.

| Form | Taken |
|---|---|
| Glycinate | In the evening |
| Citrate | With water |

Read the cautions on each card, and ask me if anything is unclear.`;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the clock, and on the CPU. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** Every task of the page's main thread while `work` runs. */
async function measure(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<object> {
  await browser.startTracing(page, { categories: ["toplevel"] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid}:${tid}`;
  const main = new Set(events.filter(({ args }) => args.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter(
    (event) => event.name.endsWith("RunTask") && main.has(threadOf(event)),
  );
  if (!tasks.length) throw new Error("The trace holds no task of the page.");
  const longest = (clock: "dur" | "tdur") =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000);
  return {
    tasks: tasks.length,
    [`over ${LIMIT_MS} ms`]: tasks.filter(({ dur = 0 }) => dur > LIMIT_MS * 1000).length,
    "longest, ms": longest("dur"),
    "longest on the CPU, ms": longest("tdur"),
  };
}

const advise = adviser(REPLY);
const provider = await startProvider((request) => ({ ...advise(request), paceMs: 2 }));
const server = await startAskshelf({ env: { ...provider.env, ASKSHELF_RATE_LIMIT: "off" } });
const site = await servePage(
  `<!doctype html><script src="${server.url}/widget.js?shop=bench"></script>`,
);
const browser = await launchBrowser();

try {
  await server.addShop("bench", { origin: site.url, csv: CATALOG });
  // A hundred turns in a minute would pass one visitor's share of the day's spend.
  await server.installation.succeed(["channel", "cap", "2000000000", "--shop", "bench"]);
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(`${CHAT}.open()`);
  await page.locator(".welcome").waitFor();

  const results: Record<string, object> = {};
  for (let done = 0; done < TURNS; done += 25) {
    results[`messages ${2 * done + 1} to ${2 * done + 50}`] = await measure(
      browser,
      page,
      async () => {
        for (let turn = 0; turn < 25; turn++) await page.evaluate(`${CHAT}.send("magnesium")`);
      },
    );
  }
  const count = (selector: string) => page.locator(selector).count();
  const drawn = `${await count(".message")} messages, ${await count(".prose table")} tables and ${await count(".card")} cards`;

  await page.reload();
  results["opening it after a reload"] = await measure(browser, page, async () => {
    await page.evaluate(`${CHAT}.open()`);
    await page.waitForTimeout(2000);
  });

  console.log(`${2 * TURNS} messages; drawn at the end, ${drawn}. Chromium ${browser.version()}`);
  console.log(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
  console.table(results);
} finally {
  await browser.close();
  await Promise.all([site.close(), provider.close(), server.stop()]);
}
