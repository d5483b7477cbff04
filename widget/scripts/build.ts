// Builds the chunks first, because the loader holds their hashed names.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { compile } from "./compile.ts";

const POLYFILL = "@webcomponents/webcomponentsjs/bundles/webcomponents-sd-ce.js";

function publish(name: string, code: string): void {
  writeFileSync(`dist/${name}`, code);
  writeFileSync(`dist/${name}.gz`, gzipSync(code, { level: 9 }));
  writeFileSync(`dist/${name}.br`, brotliCompressSync(code));
}

function publishChunk(name: string, code: string): string {
  const path = `chunks/${name}-${createHash("sha256").update(code).digest("hex").slice(0, 10)}.js`;
  publish(path, code);
  return path;
}

async function polyfill(): Promise<string> {
  const library = readFileSync(createRequire(import.meta.url).resolve(POLYFILL), "utf8");
  const styles = await compile("src/polyfill/scoped-styles.ts", { format: "iife", inject: [] });
  return `${library.replace(/\/\/# sourceMappingURL=.*/, "")}\n${styles}`;
}

mkdirSync("dist/chunks", { recursive: true });
const chunks = {
  en: publishChunk("chat-en", await compile("src/chunks/en.ts", { format: "esm" })),
  zh: publishChunk("chat-zh", await compile("src/chunks/zh.ts", { format: "esm" })),
  polyfill: publishChunk("polyfill", await polyfill()),
};
const define = { CHUNKS: JSON.stringify(chunks) };
publish("widget.js", await compile("src/loader/index.ts", { format: "iife", inject: [], define }));

for (const file of readdirSync("dist/chunks")) {
  const isCurrent = Object.values(chunks).some((path) => `chunks/${file}`.startsWith(path));
  if (!isCurrent) rmSync(`dist/chunks/${file}`);
}
