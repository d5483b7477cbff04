// Usage: npm run size
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { launchBrowser, type RunningServer, servePage, startAskshelf } from "@askshelf/testkit";
import { buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import bench from "../package.json" with { type: "json" };
import { printTable } from "./report.ts";

type Row = [name: string, files: Uint8Array[], limit?: number];

const CATALOG = "id,title,price\nen,Magnesium,12.50\nzh,镁片,12.50";
/** The minified file that its makers publish for a script tag. */
const DEEP_CHAT = createRequire(import.meta.url).resolve("deep-chat/dist/deepChat.bundle.js");

const CHUNKS = new URL("../../../widget/dist/chunks/", import.meta.url);

/** What a shopper fetches only by going to that screen. Each holds both languages. */
function screens(): Row[] {
  return readdirSync(CHUNKS).flatMap((file): Row[] => {
    const [, name] = /^screen-(.+)-\w+\.js$/.exec(file) ?? [];
    return name
      ? [[`Widget, on demand: the ${name} screen`, [readFileSync(new URL(file, CHUNKS))]]]
      : [];
  });
}

function inbox(): Uint8Array[] {
  const files = readdirSync(CHUNKS).filter((file) => /^inbox-\w+\.js$/.test(file));
  return files.map((file) => readFileSync(new URL(file, CHUNKS)));
}

/** A package as an app that imports all of it would ship it. */
function minified(name: string): Uint8Array[] {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export * from "${name}"`,
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles.map(({ contents }) => contents);
}

/** All that a browser fetches for the widget but the shop's data and pictures. */
async function download(browser: Browser, url: string, question: string) {
  const page = await browser.newPage();
  const files: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    const isShopContent =
      response.request().resourceType() === "image" || response.url().includes("/v1/");
    if (response.url() !== url && !isShopContent) files.push(response.body());
  });
  await page.goto(url, { waitUntil: "networkidle" });
  const closed = await Promise.all(files);

  await page.locator("[part~=launcher]").click();
  await page.locator("[part~=input]").fill(question);
  await page.keyboard.press("Enter");
  await page.locator("[part~=card]").first().waitFor();
  return { closed, chatting: await Promise.all(files) };
}

async function measureWidget(browser: Browser, server: RunningServer): Promise<Row[]> {
  const tag = `<script src="${server.url}/widget.js" data-shop="acme" async></script>`;
  const site = await servePage((path) => `<!doctype html><html lang="${path.slice(1)}">${tag}`);
  try {
    await server.addShop("acme", { origin: site.url, csv: CATALOG });
    const english = await download(browser, `${site.url}/en`, "Magnesium");
    const chinese = await download(browser, `${site.url}/zh`, "镁片");
    return [
      ["Widget, until the chat is opened", english.closed, 4000],
      ["Widget, in all for a chat in English", english.chatting, 28_000],
      ["Widget, in all for a chat in Chinese", chinese.chatting, 28_000],
    ];
  } finally {
    await site.close();
  }
}

const gzipped = (files: Uint8Array[]) =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

const browser = await launchBrowser();
let server: RunningServer | undefined;
try {
  server = await startAskshelf();
  const rows: Row[] = [
    ...(await measureWidget(browser, server)),
    ...screens(),
    ["Inbox, for staff only", inbox()],
    ["SDK", minified("@askshelf/sdk"), 6000],
    ["Staff SDK", minified("@askshelf/sdk/staff")],
    [`deep-chat ${bench.devDependencies["deep-chat"]}`, [readFileSync(DEEP_CHAT)]],
  ];
  printTable(
    ["Code", "Files", "gzip", "Limit"],
    rows.map(([name, files, limit]) => [
      name,
      `${files.length}`,
      kilobytes(gzipped(files)),
      limit ? kilobytes(limit) : "",
    ]),
  );
  for (const [name, files, limit = Infinity] of rows) {
    if (gzipped(files) <= limit) continue;
    console.error(`Over its limit: ${name}`);
    process.exitCode = 1;
  }
} finally {
  await Promise.all([browser.close(), server?.stop()]);
}
