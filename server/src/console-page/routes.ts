import { readdir } from "node:fs/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import { type Api, OPEN_AND_UNLISTED } from "../http/api.ts";
import { pageHeaders } from "../http/page-headers.ts";
import { packagePath } from "../paths.ts";

const ASSETS = packagePath("examples/console/dist");

const ICON_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="#1f6f54"/>
<path d="M8 23h16M11 19v-7m5 7V9m6 10-2-7" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>
</svg>`;
const ICON = `data:image/svg+xml,${encodeURIComponent(ICON_SVG)}`;

/** Every address below `/console` serves the app, which does its own routing. */
export function consolePageRoutes(api: Api): void {
  api.get("/console", OPEN_AND_UNLISTED, sendPage);
  api.get("/console/*", OPEN_AND_UNLISTED, sendPage);
  // No shop's id starts with an underscore. A file's name holds its hash, so it never changes.
  api.get("/console/_assets/:name", OPEN_AND_UNLISTED, async (request, reply) => {
    const { name } = request.params as { name: string };
    if (!(await readdir(ASSETS)).includes(name)) return reply.callNotFound();
    reply.header("x-content-type-options", "nosniff");
    return reply.sendFile(name, ASSETS, { immutable: true, maxAge: "1y" });
  });
}

async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<string> {
  const files = (await readdir(ASSETS)).filter((file) => file.startsWith("console-"));
  // Relative, so that the console also works below a proxy's path.
  const [path = ""] = request.url.split("?");
  const root = "../".repeat(path.split("/").length - 2);
  const asset = (ending: string): string =>
    `${root}console/_assets/${files.find((file) => file.endsWith(ending))}`;

  reply.headers(pageHeaders());
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="robots" content="noindex">
  <title>Askshelf</title>
  <link rel="icon" href="${ICON}">
  <link rel="stylesheet" href="${asset(".css")}">
  <script src="${root}widget.js" defer></script>
  <script src="${asset(".js")}" type="module"></script>
</head>
<body>
  <noscript>The console needs JavaScript. 控制台需要启用 JavaScript。</noscript>
  <div id="app"></div>
</body>
</html>`;
}
