// Builds the chat chunk first, because the loader holds its hashed name.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { bundle } from "lightningcss";
import { build, type Options } from "tsup";

const STAGING = "dist/staging";
const BROWSERS = { chrome: 111 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };

/** `import css from "./file.css?inline"` gives minified text, as it does in Vite. */
const inlineCss: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "inline-css",
  setup(esbuild) {
    const filter = /\.css\?inline$/;
    esbuild.onResolve({ filter }, ({ resolveDir, path }) => ({
      path: resolve(resolveDir, path),
      namespace: "inline-css",
    }));
    esbuild.onLoad({ filter }, ({ path }) => {
      const filename = path.replace("?inline", "");
      const { code } = bundle({ filename, minify: true, targets: BROWSERS });
      return { contents: code, loader: "text" };
    });
  },
};

async function compile(entry: string, options: Options): Promise<Buffer> {
  await build({
    entry: { bundle: entry },
    outDir: STAGING,
    outExtension: () => ({ js: ".js" }),
    platform: "browser",
    target: "es2022",
    noExternal: [/./],
    minify: true,
    silent: true,
    config: false,
    esbuildPlugins: [inlineCss],
    esbuildOptions(esbuild) {
      esbuild.jsx = "automatic";
    },
    ...options,
  });
  return readFileSync(`${STAGING}/bundle.js`);
}

function publish(name: string, code: Buffer): void {
  writeFileSync(`dist/${name}`, code);
  writeFileSync(`dist/${name}.gz`, gzipSync(code, { level: 9 }));
  writeFileSync(`dist/${name}.br`, brotliCompressSync(code));
}

const chat = await compile("src/chat/mount.tsx", { format: "esm" });
const chunk = `chat-${createHash("sha256").update(chat).digest("hex").slice(0, 10)}.js`;
const loader = await compile("src/loader/index.ts", {
  format: "iife",
  define: { CHAT_CHUNK: JSON.stringify(`chunks/${chunk}`) },
});

mkdirSync("dist/chunks", { recursive: true });
publish(`chunks/${chunk}`, chat);
publish("widget.js", loader);
rmSync(STAGING, { recursive: true });
for (const file of readdirSync("dist/chunks")) {
  if (!file.startsWith(chunk)) rmSync(`dist/chunks/${file}`);
}
