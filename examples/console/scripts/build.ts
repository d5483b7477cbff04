import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: { console: "src/main.tsx" },
  entryNames: "[name]-[hash]",
  chunkNames: "part-[hash]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  // The diagram library is written for React.
  alias: { react: "preact/compat", "react-dom": "preact/compat" },
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox121", "safari17.5"],
  charset: "utf8",
  write: false,
});

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
for (const { path, contents } of outputFiles) {
  const file = `dist/${basename(path)}`;
  // The console's one style sheet already holds the styles of the parts that load on demand.
  if (/^part-.*\.css$/.test(basename(path))) continue;
  await writeFile(file, contents);
  await writeFile(`${file}.gz`, gzipSync(contents));
  await writeFile(`${file}.br`, brotliCompressSync(contents, { params }));
}
