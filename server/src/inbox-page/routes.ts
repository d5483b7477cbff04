import { createHash } from "node:crypto";
import { localeOfTag } from "@askshelf/agent";
import type { Locale } from "@askshelf/protocol";
import { z } from "zod";
import type { Api } from "../http/api.ts";

const TEXTS = {
  en: { tag: "en", title: "Inbox", needsScript: "The inbox needs JavaScript." },
  zh: { tag: "zh-CN", title: "客服工作台", needsScript: "客服工作台需要启用 JavaScript。" },
};

const STYLE = ":root{color-scheme:light dark;--askshelf-height:100dvh}body{margin:0}";

const HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`,
    "connect-src 'self'",
    // Products' pictures are wherever the catalog says.
    "img-src http: https: data:",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "base-uri 'none'",
    "require-trusted-types-for 'script'",
  ].join("; "),
  "cross-origin-opener-policy": "same-origin",
  // The address holds a conversation's id.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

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
      reply.type("text/html; charset=utf-8").headers(HEADERS);
      return inboxPage(wanted.map(localeOfTag).find(Boolean) ?? "en");
    },
  );
}
