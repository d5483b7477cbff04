// Serves the React page, and rebuilds it on each reload.
import { fileURLToPath } from "node:url";
import { context } from "esbuild";
import { server, shop } from "./settings.ts";

const bundler = await context({
  absWorkingDir: fileURLToPath(new URL("page", import.meta.url)),
  entryPoints: ["index.html", "main.tsx", "page.css"],
  loader: { ".html": "copy" },
  define: { SETTINGS: JSON.stringify({ server, shop }) },
  bundle: true,
  format: "esm",
  outdir: "dist",
  write: false,
});
const { port } = await bundler.serve({ host: "127.0.0.1", port: Number(process.env.PORT ?? 5173) });
console.log(`Open http://127.0.0.1:${port}`);
