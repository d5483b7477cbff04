import type { Locale } from "@askshelf/protocol";
import { escapeUTF8 } from "entities";
import type { Shop } from "../shops/shops.ts";
import { TEXTS } from "./texts.ts";

const LANGUAGES = { en: { tag: "en", name: "English" }, zh: { tag: "zh-CN", name: "中文" } };

/** Every value is escaped. */
function html(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw({ raw: parts }, ...values.map(escapeUTF8));
}

/** Its addresses are relative, so that it also works below a proxy's path. */
export function chatPage({ id, settings }: Shop, locale: Locale): string {
  const text = TEXTS[locale];
  const name = settings.name ?? id;
  const other = locale === "en" ? "zh" : "en";
  return html`<!doctype html>
<html lang="${LANGUAGES[locale].tag}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
  <meta name="robots" content="noindex">
  <title>${name}</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="../pages/chat.css">
  <script src="../widget.js" defer></script>
  <script src="../pages/chat.js" type="module"></script>
</head>
<body data-shop="${id}" data-color="${settings.color ?? ""}" data-avatar="${settings.avatar ?? ""}">
  <header>
    <span id="who" hidden></span>
    <a href="?lang=${other}" lang="${LANGUAGES[other].tag}">${LANGUAGES[other].name}</a>
    <button id="sign-out" type="button" hidden>${text.signOut}</button>
  </header>
  <main>
    <noscript>${text.needsScript}</noscript>
    <form method="post" hidden>
      <p class="shop"><span id="mark" aria-hidden="true">${[...name][0] ?? ""}</span>${name}</p>
      <h1>${text.title}</h1>
      <p class="lead">${text.lead}</p>
      <label for="username">${text.username}</label>
      <input id="username" name="username" required maxlength="200" autocomplete="username"
        autocapitalize="none" spellcheck="false">
      <label for="password">${text.password}</label>
      <div class="password">
        <input id="password" name="password" type="password" required maxlength="200"
          autocomplete="current-password" autocapitalize="none" spellcheck="false"
          aria-describedby="problem">
        <button id="reveal" type="button" data-show="${text.show}" data-hide="${text.hide}">${text.show}</button>
      </div>
      <p id="problem" role="alert" data-wrong="${text.wrong}" data-throttled="${text.throttled}"
        data-unreachable="${text.unreachable}" data-ended="${text.ended}"></p>
      <button id="submit" data-idle="${text.submit}" data-busy="${text.submitting}">${text.submit}</button>
      <p class="help">${text.help}</p>
    </form>
    <div id="chat" hidden></div>
  </main>
</body>
</html>`;
}
