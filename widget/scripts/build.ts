// Builds the screens, then the chat, then the loader, because each holds the last one's hashed names.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "esbuild";
import { compile } from "./compile.ts";
import { leanLibraries } from "./lean-libraries.ts";

const POLYFILL = "@webcomponents/webcomponentsjs/bundles/webcomponents-sd-ce.js";

const published: string[] = [];

function publish(name: string, code: string): void {
  writeFileSync(`dist/${name}`, code);
  writeFileSync(`dist/${name}.gz`, gzipSync(code, { level: 9 }));
  writeFileSync(`dist/${name}.br`, brotliCompressSync(code));
}

function publishChunk(name: string, code: string): string {
  const path = `chunks/${name}-${createHash("sha256").update(code).digest("hex").slice(0, 10)}.js`;
  publish(path, code);
  published.push(path);
  return path;
}

async function polyfill(): Promise<string> {
  const library = readFileSync(createRequire(import.meta.url).resolve(POLYFILL), "utf8");
  const styles = await compile("src/polyfill/scoped-styles.ts", { format: "iife" });
  return `${library.replace(/\/\/# sourceMappingURL=.*/, "")}\n${styles}`;
}

/** A second Preact would not know the chat's components, so its hooks would fail. */
const noSecondPreact: Plugin = {
  name: "no-second-preact",
  setup: (esbuild) =>
    esbuild.onResolve({ filter: /^@?preact/ }, () => ({
      errors: [{ text: "A screen takes Preact and the chat's components from screens/kit.ts." }],
    })),
};

/** Each folder of src/screens, and its file beside the chat's. */
async function publishScreens(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const entry of readdirSync("src/screens", { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const code = await compile(`src/screens/${entry.name}/index.tsx`, {
      format: "esm",
      inject: ["src/screens/kit.ts"],
      plugins: [noSecondPreact],
    });
    files[entry.name] = `./${basename(publishChunk(`screen-${entry.name}`, code))}`;
  }
  return files;
}

mkdirSync("dist/chunks", { recursive: true });
const screens = await publishScreens();
const identity = publishChunk(
  "identity",
  await compile("src/chunks/identity.ts", { format: "esm" }),
);
const chat = (locale: string) =>
  compile(`src/chunks/${locale}.ts`, {
    format: "esm",
    inject: ["scripts/jsx.ts"],
    plugins: [leanLibraries],
    define: { SCREENS: JSON.stringify(screens), IDENTITY_CHUNK: `"./${basename(identity)}"` },
  });
const chunks = {
  en: publishChunk("chat-en", await chat("en")),
  zh: publishChunk("chat-zh", await chat("zh")),
  inbox: publishChunk(
    "inbox",
    await compile("src/inbox/index.tsx", {
      format: "esm",
      inject: ["scripts/jsx.ts"],
      mangleProps: undefined,
    }),
  ),
  polyfill: publishChunk("polyfill", await polyfill()),
};
const define = { CHUNKS: JSON.stringify(chunks) };
publish("widget.js", await compile("src/loader/index.ts", { format: "iife", define }));

for (const file of readdirSync("dist/chunks")) {
  const isCurrent = published.some((path) => `chunks/${file}`.startsWith(path));
  if (!isCurrent) rmSync(`dist/chunks/${file}`);
}
