// Usage: npx tsx packages/bench/src/complaints.ts <bitext.jsonl> <epqa.jsonl> [more.jsonl…] [--development]
// Each further file holds lines with a `text`, or else a `title`, that is no complaint.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  type CaseDesk,
  languageOf,
  offlineChannel,
  openingTools,
  runTurn,
  SHOP_TOOLS,
  type ShopContext,
} from "@askshelf/agent";
import type { CaseTopic } from "@askshelf/protocol";
import { printTable } from "./report.ts";

interface Line {
  text: string;
  intent?: string;
  candidates?: { text: string }[];
}

interface Outcome {
  /** Of the case that was opened. */
  topic?: CaseTopic;
  searchedProducts: boolean;
}

const LEAST_OF_COMPLAINTS = 0.9;
const MOST_OF_QUESTIONS = 0.01;
const KINDS = [{ name: "complaint", opensWhen: "The shopper complains." }];
const TOOLS = [...SHOP_TOOLS, ...openingTools(KINDS)];

const isDevelopment = process.argv.includes("--development");
const [bitext, epqa, ...more] = process.argv.slice(2).filter((word) => !word.startsWith("--"));
if (!bitext || !epqa) throw new Error("Give the paths of bitext.jsonl and epqa.jsonl.");

function linesOf(path: string | URL): string[] {
  return readFileSync(path, "utf8").trim().split("\n");
}

function read(path: string): Line[] {
  return linesOf(path)
    .map((line) => JSON.parse(line))
    .map((line) => ({ text: line.title, ...line }));
}

/** By its text, so that a repeated message cannot be in both halves. */
function isInHalf({ text }: Line): boolean {
  return (createHash("sha256").update(text).digest().readUInt8() % 2 === 0) === isDevelopment;
}

/** What a whole offline turn does with a message. */
async function outcomeOf(question: string): Promise<Outcome> {
  const outcome: Outcome = { searchedProducts: false };
  const known = { id: "1", number: 1, title: "Complaint", status: "Received", closed: false };
  const cases: CaseDesk = {
    kinds: KINDS,
    hasCases: false,
    list: async () => [],
    propose: async () => undefined,
    async open({ topic }) {
      outcome.topic = topic;
      return { known: { ...known, choices: [] }, joined: false };
    },
  };
  await runTurn<ShopContext & { cases: CaseDesk }>({
    channels: [offlineChannel],
    rules: "",
    question,
    locale: languageOf(question, "en"),
    tools: TOOLS,
    toolContext: {
      cases,
      async search() {
        outcome.searchedProducts = true;
        return [];
      },
      read: async () => [],
      searchDocuments: async () => [],
      archive: { read: async () => undefined, search: async () => [] },
    },
    signal: AbortSignal.timeout(20_000),
    deadline: Date.now() + 20_000,
    maxModelCalls: 8,
    limitTokens: 32_000,
    onEvent: () => {},
    onFault: (error) => console.error(error),
  });
  return outcome;
}

const rows: string[][] = [];

/** Adds a row, and returns the share of the lines that opened a case. */
async function measure(name: string, lines: Line[], areComplaints: boolean): Promise<number> {
  let opened = 0;
  let onTopic = 0;
  let searched = 0;
  for (const { text, intent } of lines) {
    const { topic, searchedProducts } = await outcomeOf(text);
    if (searchedProducts) searched++;
    if (topic) opened++;
    if (topic && topic === intent) onTopic++;
    if (isDevelopment && Boolean(topic) !== areComplaints) console.error(`${name}: ${text}`);
  }
  const share = opened / lines.length;
  const cells = [name, lines.length, `${opened} (${(100 * share).toFixed(1)}%)`, onTopic || ""];
  rows.push([...cells, searched].map(String));
  return share;
}

const utterances = read(bitext).filter(isInHalf);
for (const name of new Set(utterances.map(({ intent = "" }) => intent).sort())) {
  const lines = utterances.filter(({ intent }) => intent === name);
  const share = await measure(name, lines, ["complaint", "payment_issue"].includes(name));
  if (name === "complaint" && share < LEAST_OF_COMPLAINTS) process.exitCode = 1;
}

const questions = isDevelopment ? read(epqa).filter(isInHalf) : read(epqa);
if ((await measure("Product questions", questions, false)) >= MOST_OF_QUESTIONS)
  process.exitCode = 1;
// Passages from a product's question-and-answer section end with the question that they answer.
const quoted = read(epqa)
  .flatMap(({ candidates = [] }) => candidates)
  .flatMap(({ text }) => text.split("Question: ")[1]?.trim() ?? []);
const quotedLines = [...new Set(quoted)].map((text) => ({ text }));
await measure("Product questions quoted in passages", quotedLines.filter(isInHalf), false);
for (const path of more)
  await measure(path.split("/").slice(-2).join("/"), read(path).filter(isInHalf), false);

for (const set of isDevelopment ? ["fitted"] : ["fitted", "held-out"]) {
  const written = linesOf(new URL(`complaints/${set}.txt`, import.meta.url))
    .filter((line) => !line.startsWith("#"))
    .map((line) => ({ intent: line.split(" ")[0], text: line.replace(/^\w+ /, "") }));
  for (const locale of ["en", "zh"]) {
    const lines = written.filter(({ text }) => languageOf(text, "en") === locale);
    const complaints = lines.filter(({ intent }) => intent !== "none");
    const nearMisses = lines.filter(({ intent }) => intent === "none");
    await measure(`Written, ${set}, ${locale}: complaints`, complaints, true);
    await measure(`Written, ${set}, ${locale}: near misses`, nearMisses, false);
  }
}
printTable(
  ["Messages", "Count", "Opened a case", "With the labelled topic", "Searched products"],
  rows,
);
