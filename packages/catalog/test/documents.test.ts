import { expect, test } from "vitest";
import { readDocument } from "../src/index.ts";

const read = (file: string | Uint8Array) =>
  readDocument(Buffer.from(file), { name: "docs/help.txt" });

test("Markdown is split at its headings, with tables and lists readable", async () => {
  const text =
    "# Shipping\n\nWe ship **daily**.\n\n## Rates\n\n| Zone | Fee |\n|---|---|\n| EU | €5 |\n\n1. Pack\n2. Send\n\n**Is it tracked?**\nYes, if < 2 kg.";
  expect(await read(text)).toEqual({
    title: "Shipping",
    sections: [
      { heading: "Shipping", text: "We ship daily." },
      { heading: "Rates", text: "Zone | Fee\nEU | €5\n1. Pack\n2. Send" },
      { heading: "Is it tracked?", text: "Yes, if < 2 kg." },
    ],
  });
});

test("a web page loses its navigation, header, footer and scripts", async () => {
  const page = `<!doctype html><title>FAQ – Leaf</title><header><h1>Leaf</h1></header><nav>Home</nav>
    <div class="cookie-banner">Cookies</div><script>track()</script><h2>Returns</h2>
    <details><summary>Can I return tea?</summary><p>Within
    30 days.</p></details><dl><dt>Refunds</dt><dd><ul><li><p>By card</p></li></ul></dd></dl><footer>© Leaf</footer>`;
  expect(await read(page)).toEqual({
    title: "FAQ – Leaf",
    sections: [
      { heading: "Can I return tea?", text: "Within 30 days." },
      { heading: "Refunds", text: "- By card" },
    ],
  });
});

test("only the main part of a page is read, when it has one", async () => {
  const { sections } = await read(
    "<body><p>Sale!</p><main><header><h1>Returns</h1></header>Free.</main><p>Subscribe</p>",
  );
  expect(sections).toEqual([{ heading: "Returns", text: "Free." }]);
});

test("plain text is split at questions and at lines that act as headings", async () => {
  expect(
    await read(
      "欢迎光临。\r\n\r\n一、配送\r\n满99元包邮。\r\n问：可以退货吗？\r\n答：七天内可以。",
    ),
  ).toEqual({
    title: "help",
    sections: [
      { heading: null, text: "欢迎光临。" },
      { heading: "一、配送", text: "满99元包邮。" },
      { heading: "问：可以退货吗？", text: "答：七天内可以。" },
    ],
  });
});

test.each([
  ["empty_file", ""],
  ["empty_file", "<html><script>render()</script></html>"],
  ["unsupported_format", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["too_large", Buffer.alloc(2 * 2 ** 20 + 1, "a")],
])("refuses with %s", async (code, file) => {
  await expect(read(file)).rejects.toMatchObject({ code });
});
