// Usage: npx tsx packages/bench/src/person.ts <bitext.jsonl> <epqa.jsonl> [--development]
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { offlineChannel, runTurn, SHOP_TOOLS } from "@askshelf/agent";
import { asksForPerson } from "../../agent/src/person/asks-for-person.ts";
import { printTable } from "./report.ts";

interface Line {
  text: string;
  intent?: string;
}

const WANTED = "contact_human_agent";
const TARGET = 0.95;

const [bitext, epqa, flag] = process.argv.slice(2);
if (!bitext || !epqa) throw new Error("Give the paths of bitext.jsonl and epqa.jsonl.");
const isDevelopment = flag === "--development";

function read(path: string): Line[] {
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** By its text, so that a repeated message cannot be in both halves. */
function isInHalf({ text }: Line): boolean {
  return (createHash("sha256").update(text).digest().readUInt8() % 2 === 0) === isDevelopment;
}

/** `asked` leaves out the button that follows "I don't know", which an empty shop says often. */
async function answer(question: string): Promise<{ button: boolean; asked: boolean }> {
  const outcome = await runTurn({
    channels: [offlineChannel],
    rules: "",
    question,
    locale: "en",
    tools: SHOP_TOOLS,
    toolContext: {
      search: async () => [],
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
  const button = outcome.status === "answered" && outcome.offersPerson;
  return { button, asked: button && asksForPerson(question) };
}

const lines = [...read(bitext).filter(isInHalf), ...read(epqa)];
const rows: string[][] = [];
for (const name of new Set(lines.map(({ intent }) => intent))) {
  const answers = [];
  for (const { text } of lines.filter(({ intent }) => intent === name)) {
    answers.push(await answer(text));
  }
  const { length } = answers;
  const asked = answers.filter((one) => one.asked).length;
  const buttons = answers.filter((one) => one.button).length;
  const share = (count: number): string => `${count} (${((100 * count) / length).toFixed(1)}%)`;
  rows.push([name ?? "Product questions", String(length), share(asked), share(buttons)]);
  if (name === WANTED && asked / length < TARGET) process.exitCode = 1;
}
printTable(["Intent", "Messages", "Taken for a request", "The button, for any reason"], rows);
