// 500 turns at an 8,000-token limit: npx tsx packages/bench/src/context.ts [plot.svg]
import { writeFile } from "node:fs/promises";
import {
  holdLongConversation,
  LONG_CONVERSATION_CSV,
  Shopper,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit/servers";
import { countTokens } from "gpt-tokenizer/encoding/cl100k_base";
import { type Panel, plotLines } from "./plot.ts";
import { percentile, printTable } from "./report.ts";

const LIMIT = 8000;
const PLAN = { turns: 500, details: 50, countTokens };
const ALLERGY = { en: "allergic to peanuts", zh: "对花生过敏" };

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);
const whole = (number: number): string => Math.round(number).toLocaleString("en");

const provider = await startProvider();
const limits = { ASKSHELF_CHAT_CONTEXT_TOKENS: String(LIMIT), ASKSHELF_RATE_LIMIT: "off" };
const server = await startAskshelf({ env: { ...provider.env, ...limits } });

async function nextInputOf(shopper: Shopper): Promise<string> {
  provider.play([{ text: "Hello." }]);
  await shopper.ask("Hello");
  return JSON.stringify(provider.requests[0]?.body);
}

async function measure(
  language: "en" | "zh",
): Promise<{ rows: Record<string, string>; panel: Panel }> {
  // Another shopper goes first, so that the first turns measured are not the server's first.
  const warmUp = { ...PLAN, language, turns: 30, details: 1 };
  await holdLongConversation(await Shopper.arrive(server.url, "acme"), provider, warmUp);

  const shopper = await Shopper.arrive(server.url, "acme");
  const { figures, detailsReadBack } = await holdLongConversation(shopper, provider, {
    ...PLAN,
    language,
  });
  const tokens = figures.map(({ requestTokens }) => Math.max(...requestTokens));
  const times = figures.map(({ milliseconds }) => milliseconds);
  const againstStart = (values: number[], value = values.at(-1) ?? 0): string =>
    (value / Math.max(...values.slice(0, 50))).toFixed(2);
  const sent = sum(figures.flatMap(({ requestTokens }) => requestTokens));
  const repeated = sum(figures.map(({ repeatedTokens }) => repeatedTokens));
  const history = figures.map(({ wholeHistoryTokens }) => wholeHistoryTokens);
  const firstIn = (layer: string): number => figures.findIndex((one) => one.layer === layer) + 1;

  const atTheEnd = JSON.stringify(figures.at(-1)?.lastRequest);
  await shopper.startAnother();
  const inputs = [
    atTheEnd,
    await nextInputOf(shopper),
    await nextInputOf(await Shopper.arrive(server.url, "acme")),
  ];
  const rows = {
    "Largest request, tokens": whole(Math.max(...tokens)),
    "Tokens at turn 500": whole(tokens.at(-1) ?? 0),
    "The whole history would take": whole(history.at(-1) ?? 0),
    "Tokens at turn 500 / peak of the first 50": againstStart(tokens),
    "Tokens at the worst turn / peak of the first 50": againstStart(tokens, Math.max(...tokens)),
    "Server time at turn 500 / peak of the first 50": againstStart(times),
    "Median server time of the first and last 50, ms": [times.slice(0, 50), times.slice(-50)]
      .map((part) => whole(percentile(part, 50)))
      .join(", "),
    "Tokens that repeat an earlier prefix": `${((100 * repeated) / sent).toFixed(1)}%`,
    "Details read back word for word": `${detailsReadBack} of ${PLAN.details}`,
    "First turn with archive, summary, dossier": ["archive", "summary", "dossier"]
      .map(firstIn)
      .join(", "),
    "Allergy at turn 500, next conversation, another shopper": inputs
      .map((input) => (input.includes(ALLERGY[language]) ? "yes" : "no"))
      .join(", "),
  };
  const title = language === "en" ? "English" : "Chinese";
  return { rows, panel: { title, lines: { Askshelf: tokens, "The whole history": history } } };
}

try {
  await server.addShop("acme", { csv: LONG_CONVERSATION_CSV });
  await server.installation.query("update shops set daily_tokens = 100000000");
  const results = [await measure("en"), await measure("zh")];
  const names = Object.keys(results[0]?.rows ?? {});
  printTable(
    ["", "English", "Chinese"],
    names.map((name) => [name, ...results.map(({ rows }) => rows[name] ?? "")]),
  );
  const [, , plotFile] = process.argv;
  const panels = results.map(({ panel }) => panel);
  if (plotFile) await writeFile(plotFile, plotLines(panels, { x: "Turn", y: "input tokens" }));
} finally {
  await Promise.all([server.stop(), provider.close()]);
}
