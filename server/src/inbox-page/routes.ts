import { hash } from "node:crypto";
import { localeOfTag } from "@askshelf/agent";
import type { Locale } from "@askshelf/protocol";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import { pageHeaders } from "../http/page-headers.ts";

const TEXTS = {
  en: { tag: "en", title: "Inbox", needsScript: "The inbox needs JavaScript." },
  zh: { tag: "zh-CN", title: "客服工作台", needsScript: "客服工作台需要启用 JavaScript。" },
};

const STYLE = ":root{color-scheme:light dark;--askshelf-height:100dvh}body{margin:0}";

const HEADERS = pageHeaders(`'sha256-${hash("sha256", STYLE, "base64")}'`);

/** The script's address is relative, so that it also works below a proxy's path. */
function inboxPage(locale: Locale): string {
  const { tag, title, needsScript } = TEXTS[locale];
  return `<!doctype html>
<html lang="${tag}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
  <meta name="robots" content="noindex">
  <title>${title} · Askshelf</title>
  <link rel="icon" href="data:,">
  <style>${STYLE}</style>
  <script src="widget.js" defer></script>
</head>
<body>
  <main>
    <noscript>${needsScript}</noscript>
    <askshelf-chat mode="inbox" address-bar></askshelf-chat>
  </main>
</body>
</html>`;
}

export function inboxPageRoutes(api: Api): void {
  api.get(
    "/inbox",
    {
      config: { access: "open" },
      schema: { hide: true, querystring: z.object({ lang: z.string().optional() }) },
    },
    async (request, reply) => {
      const wanted = [request.query.lang, request.headers["accept-language"]];
      reply.headers(HEADERS);
      return inboxPage(wanted.map(localeOfTag).find(Boolean) ?? "en");
    },
  );
}
