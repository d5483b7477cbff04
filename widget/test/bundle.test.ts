import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const dist = new URL("../dist/", import.meta.url);
const read = (file: string) => readFileSync(new URL(file, dist), "utf8");
const weigh = (file: string) => gzipSync(read(file)).length;

test("weighs at most 4 KB until opened and 28 KB in all", () => {
  const chunks = readdirSync(new URL("chunks", dist)).filter((file) => file.endsWith(".js"));
  const total = chunks.reduce((sum, file) => sum + weigh(`chunks/${file}`), weigh("widget.js"));
  expect(chunks).toEqual([expect.stringMatching(/^chat-[0-9a-f]{10}\.js$/)]);
  expect(weigh("widget.js")).toBeLessThanOrEqual(4000);
  expect(total).toBeLessThanOrEqual(28_000);
});

test("does nothing where there is no browser", () => {
  const globals = {};
  runInNewContext(read("widget.js"), globals);
  expect(globals).toEqual({});
});
