import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { damaged, fuzz, reshaped, soupOf } from "@askshelf/testkit/fuzz";
import fc from "fast-check";
import { afterAll, describe, expect } from "vitest";
import { parse, stringify } from "yaml";
import { checkBackupFile, END_MARK, readLines } from "../../src/backup/backup-file.ts";
import { openPostgres, sql } from "../../src/database/database.ts";
import { cursorOf, PageQuery, placeOf } from "../../src/database/paging.ts";
import { Refusal, SetupError } from "../../src/errors.ts";
import { packagePath } from "../../src/paths.ts";
import { inputValidator, outputValidator } from "../../src/shop-tools/json-schema.ts";
import { checkContract } from "../../src/shop-tools/save-tool.ts";
import { ACTIONS } from "../../src/workflows/actions.ts";
import { CONDITIONS } from "../../src/workflows/conditions.ts";
import { readWorkflow } from "../../src/workflows/read-workflow.ts";

/** Undefined for an error of that type, which is the only one allowed. */
const unless = (type, pending) =>
  pending.catch((error) => (error instanceof type ? undefined : Promise.reject(error)));

const WORKFLOW = readFileSync(packagePath("server/src/workflows/complaint.yaml"), "utf8");
const STATES = Object.keys(parse(WORKFLOW).states);

function expectWorkflowOrFaults(yaml) {
  const names = { conditions: CONDITIONS, actions: ACTIONS, tools: [], teams: [] };
  const { workflow, faults } = readWorkflow(yaml, names);
  for (const { line, message } of faults) {
    expect(line).toBeGreaterThanOrEqual(1);
    expect(line).toBeLessThanOrEqual(yaml.split("\n").length);
    expect(message).toMatch(/\S/);
  }
  if (faults.length > 0) return;
  const { initial, review, transitions, states } = workflow;
  const named = [initial, review, ...transitions.flatMap(({ from, to }) => [from, to].flat())];
  expect([...Object.keys(states), "*"]).toEqual(expect.arrayContaining(named));
}

fuzz(
  "a damaged workflow is sound, or has faults on its own lines",
  damaged(WORKFLOW, ["&a ", "*a", "!!set ", "<<: ", "? ", ": ", "- ", "[", "{", "}", "|", "---\n"]),
  expectWorkflowOrFaults,
  0.1,
);

fuzz(
  "and so is a reshaped one",
  reshaped(
    parse(WORKFLOW),
    ["from", "to", "when", "final", "timeout", "entry", "next", "action"],
    [...STATES, "constructor", "__proto__", "$reference", "0s", true, [], {}],
  ).map((data) => stringify(data)),
  expectWorkflowOrFaults,
  0.1,
);

const CONTRACT = {
  ...{ name: "look", title: "Look", description: "Looks.", changes: false },
  url: "https://shop.example/look",
  parameters: {
    type: "object",
    properties: {
      order: { type: "string", pattern: "^A\\d+$" },
      sizes: { type: "array", items: { type: "integer" } },
    },
  },
  response: {
    type: "object",
    properties: { parcel: { type: "object", properties: { state: { type: "string" } } } },
  },
};

fuzz(
  "a contract is refused, or else lets no undeclared field in or out",
  reshaped(
    CONTRACT,
    ["type", "properties", "items", "required", "enum", "const", "format", "pattern", "$ref"],
    ["object", "array", "string", "(", "date", ["object", "null"], { type: "string" }, [], {}, 0],
  ),
  async (written) => {
    const contract = await unless(Refusal, checkContract(written));
    if (!contract) return;
    expect(inputValidator(contract.parameters).safeParse({ secret: 1 }).success).toBe(false);
    const result = { secret: 1, parcel: { state: "sent", secret: 1 } };
    const { data = {} } = outputValidator(contract.response).safeParse(result);
    expect(JSON.stringify(data)).not.toContain("secret");
  },
  0.3,
);

const folder = mkdtempSync(join(tmpdir(), "askshelf-fuzz-"));
afterAll(() => rmSync(folder, { recursive: true }));

const HEADER = { askshelfBackup: 1, version: "1", takenAt: "", migrations: ["001"] };
const backupOf = (lines) => gzipSync([...lines, END_MARK, ""].join("\n"));

async function linesOf(bytes) {
  const path = join(folder, "shop.backup");
  writeFileSync(path, bytes);
  const header = await checkBackupFile(path);
  expect(header.migrations).toBeInstanceOf(Array);
  const lines = [];
  for await (const line of readLines(path)) lines.push(line);
  return lines.slice(0, -1);
}

// Some rows are longer than the reader's chunks.
const rows = fc.array(
  fc
    .tuple(soupOf(["茶", END_MARK, "\n"], 4), fc.constantFrom(1, 1, 1, 30_000))
    .map(([text, times]) => JSON.stringify([text.repeat(times)])),
  { maxLength: 4 },
);

fuzz(
  "a backup reads back, and with a changed byte or cut short it reads the same or is refused",
  fc.tuple(rows, fc.noBias(fc.nat()), fc.option(fc.nat(255), { freq: 3 })),
  async ([rows, place, byte]) => {
    const lines = [JSON.stringify({ ...HEADER, tables: [], sequences: [], indexes: [] }), ...rows];
    const whole = backupOf(lines);
    expect(await linesOf(whole)).toEqual(lines);
    const at = place % whole.length;
    const bytes = byte === null ? whole.subarray(0, at) : whole.with(at, byte);
    expect(await unless(SetupError, linesOf(bytes))).toBeOneOf([undefined, lines]);
  },
  0.1,
);

fuzz(
  "a header that was edited is usable or refused",
  damaged(JSON.stringify({ ...HEADER, tables: [], sequences: [], indexes: [] }), ['"', "1", ","]),
  (header) => unless(SetupError, linesOf(backupOf([header]))),
  0.1,
);

describe.skipIf(!process.env.TEST_POSTGRES_URL)("a cursor", () => {
  const db = openPostgres({ connectionString: process.env.TEST_POSTGRES_URL });
  afterAll(() => db.close());

  fuzz(
    "names its row to the microsecond",
    fc.tuple(fc.noBias(fc.nat(2 ** 31 - 1)), fc.nat(999_999), fc.uuid()),
    async ([seconds, microseconds, uuid]) => {
      const time = sql`to_timestamp(${seconds}) + ${`${microseconds} microseconds`}::interval`;
      const id = sql`${uuid}::uuid`;
      const [made] = await db.query(sql`select ${cursorOf(time, id)} as after`);
      const place = placeOf(PageQuery.parse(made).after);
      expect(await db.query(sql`select where (${time}, ${id}) = ${place}`)).toHaveLength(1);
    },
    0.2,
  );

  fuzz(
    "that was made up is refused before the database sees it, or is a place",
    fc.oneof(
      damaged("1798761600000000_00000000-0000-0000-0000-000000000000", ["9", "_", "-", "f"]),
      fc.tuple(fc.bigInt(0n, 10n ** 19n), fc.uuid()).map((parts) => parts.join("_")),
      fc.nat(20).map((digits) => `${"9".repeat(digits)}_00000000-0000-0000-0000-000000000000`),
    ),
    async (after) => {
      if (!PageQuery.safeParse({ after }).success) return;
      const rows = sql`select where (timestamptz '1900-01-01', gen_random_uuid()) < ${placeOf(after)}`;
      expect(await db.query(rows)).toHaveLength(1);
    },
  );
});
