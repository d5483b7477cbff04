import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { en } from "../src/text/en.ts";

const read = (file: string) => readFileSync(new URL(`../${file}`, import.meta.url), "utf8");
const loader = read("dist/widget.js");
const weigh = (code: string) => gzipSync(code).length;

test("weighs at most 4 KB until opened", () => {
  expect(weigh(loader)).toBeLessThanOrEqual(4000);
});

// shop-page.test.ts shows that a shopper fetches these two files and no other.
test.each(["en", "zh"])("weighs at most 28 KB in all for a shopper who chats in %s", (locale) => {
  const [chunk] = loader.match(new RegExp(`chunks/chat-${locale}-\\w+\\.js`)) ?? [];
  expect(weigh(loader) + weigh(read(`dist/${chunk}`))).toBeLessThanOrEqual(28_000);
});

test("does nothing where there is no browser", () => {
  const globals = {};
  runInNewContext(loader, globals);
  expect(globals).toEqual({});
});

test("the manual lists every string that an owner can replace, each with a key of its own", async () => {
  const manual = read("../docs/widget.md");
  const keys = Object.keys(en.strings);
  for (const name of readdirSync(new URL("../src/screens", import.meta.url))) {
    if (name.includes(".")) continue;
    const { strings } = await import(`../src/screens/${name}/strings.ts`);
    keys.push(...Object.keys(strings.en));
  }
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
  expect(keys).toEqual([...new Set(keys)]);
});
