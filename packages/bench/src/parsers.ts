// How each parser's time grows on text that repeats one unit. Usage: parsers.ts [PART OF A NAME]

import { CatalogError, readCatalog, readDocument } from "@askshelf/catalog";
import { MAX_MESSAGE_LENGTH, MAX_WORKFLOW_LENGTH } from "@askshelf/protocol";
import { tokenize } from "@askshelf/search";
import { readEvents } from "../../../sdk/src/event-stream.ts";
import { readWorkflow } from "../../../server/src/workflows/read-workflow.ts";
import { renderMarkdown } from "../../../widget/src/text/markdown.tsx";
import { complaintIn } from "../../agent/src/cases/complaint-in.ts";
import { VisibleText } from "../../agent/src/channels/visible-text.ts";
import { readQuantities } from "../../agent/src/fact-check/numbers/quantities.ts";
import { normalize } from "../../agent/src/fact-check/text/normalize.ts";
import { Splitter } from "../../agent/src/fact-check/text/splitter.ts";
import { readStatements } from "../../agent/src/profile/statements.ts";
import { printTable } from "./report.ts";

interface Parser {
  name: string;
  /** Of the longer text: the product's limit, or else far more than is usual. */
  length: number;
  /** What may come before the repeated unit, if a `…` parts them. */
  units: string[];
  parse(text: string): unknown;
}

const COMMON = [" ", "\n", "a", "a ", "1", "1,", ".", "-", "茶", "\u0301"];
const HOPELESS_MS = 1000;
const CELL = 40_000;
const catalog = (text: string) => readCatalog(Buffer.from(text), { name: "a", currency: "USD" });

const column = (name: string, units: string[]): Parser => ({
  name: `A catalog's ${name}`,
  length: CELL,
  units,
  parse: (text) => catalog(`ID,Name,Price,Sale price,${name}\n1,Tea,4,3,"${text}"\n`),
});

async function readStream(text: string): Promise<void> {
  async function* request(): AsyncGenerator<string> {
    yield* `data: {"text":${JSON.stringify(text)}}\n\n`.match(/.{1,1400}/gs) ?? [];
  }
  for await (const _ of readEvents(request, "", {}));
}

const PARSERS: Parser[] = [
  {
    name: "Markdown",
    length: 16_000,
    units: [
      "*",
      "**a ",
      "*a ",
      "`",
      "`a` ",
      "[",
      "[a](",
      "[a]((",
      "- ",
      "- a\n",
      "|",
      "|…  ",
      "\\*",
      "http://",
    ],
    parse: (text) => renderMarkdown(text, true),
  },
  { name: "The SDK's events", length: 400_000, units: [], parse: readStream },
  {
    name: "A model's text",
    length: 16_000,
    units: ["<", "< ", "<think>"],
    parse: (text) => new VisibleText(() => {}, false).add(text),
  },
  column("Description", ["<p>", "<p ", "<b>", "&", "<p>1<sup>", "\t", " \u00a0"]),
  column("SKU", ["0", "#…1"]),
  column("Image", ["/", ",", "http://"]),
  column("Tags", [",", ">"]),
  column("Sale price effective date", ["/", "2030-01-01", "2030-01-01… "]),
  {
    name: "A whole catalog",
    length: CELL,
    units: [
      ",",
      '"',
      "a,",
      "<a>",
      "<rss><item>…<a>",
      "<rss><item><title>…&",
      "[",
      '[{"name":"…\\"',
      "[…{},",
      "Name,…( ",
      "Name,…a ",
    ],
    parse: catalog,
  },
  {
    name: "A document",
    length: CELL,
    units: [
      "<p>",
      "<p ",
      "# a\n",
      "a?\n\n",
      "> ",
      "[",
      "*a ",
      "|a",
      "---\na:",
      "---\ntitle: a… ",
      "<html>…<h2>a</h2>",
      '<html><p class="…a ',
    ],
    parse: (text) => readDocument(Buffer.from(`${text}\n---\nEnd.`), { name: "a" }),
  },
  {
    name: "A workflow",
    length: MAX_WORKFLOW_LENGTH,
    units: ["[", "- ", "a: 1\n", "? ", "&a ", "{a: "],
    parse: (text) => readWorkflow(text, { conditions: [], actions: [], tools: [], teams: [] }),
  },
  { name: "Search tokens", length: CELL, units: ["1.…0", "1 mg ", "'", "1,000"], parse: tokenize },
  {
    name: "Clauses and amounts",
    length: 16_000,
    units: ["$1 ", "one ", "十", "1-", "~~", "**", "1 to "],
    parse: (text) =>
      new Splitter(["Tea"]).push(`${text}\n`).map((piece) => readQuantities(normalize(piece.text))),
  },
  {
    name: "Complaints",
    length: MAX_MESSAGE_LENGTH,
    units: ["order ", "my order is ", "not ", "#1", "a1-", "订单", "不", "broken, "],
    parse: complaintIn,
  },
  {
    name: "Profile rules",
    length: MAX_MESSAGE_LENGTH,
    units: ["allergic to ", "I am not ", "nuts and ", "I take ", "过敏", "我对", "allergic. "],
    parse: readStatements,
  },
];

/** Milliseconds of this process's CPU. */
async function timeOf({ parse }: Parser, unit: string, length: number): Promise<number> {
  const [repeated = "", start = ""] = unit.split("…").reverse();
  const text = `${start.padEnd(length - 1, repeated)}x`;
  const before = process.cpuUsage();
  try {
    await parse(text);
  } catch (error) {
    if (!(error instanceof CatalogError)) failures.push(`${JSON.stringify(unit)}: ${error}`);
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const failures: string[] = [];
const rows: string[][] = [];
for (const parser of PARSERS.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
  const times = [];
  for (const unit of [...COMMON, ...parser.units]) {
    await timeOf(parser, unit, parser.length / 16);
    const short = await timeOf(parser, unit, parser.length / 4);
    const long = short > HOPELESS_MS ? Infinity : await timeOf(parser, unit, parser.length);
    times.push({ unit, short, long });
  }
  const { unit, short, long } = times.reduce((a, b) => (b.long > a.long ? b : a));
  const cells = [parser.length, JSON.stringify(unit), short.toFixed(0), long.toFixed(0)];
  rows.push([parser.name, ...cells.map(String)]);
}
printTable(["Parser", "Characters", "Slowest unit", "A quarter of it, ms", "Whole, ms"], rows);
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
