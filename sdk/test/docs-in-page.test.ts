// Puts each sample of the widget's two pages on a shop's page, and chats there.
import { describeBrowser, type LocalServer, launchBrowser, serveLocally } from "@askshelf/testkit";
import { transformSync } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Sample, samplesOf, writtenIn } from "./samples.ts";
import { useShop } from "./shop.ts";

const TAG = '<script src="https://SERVER/widget.js" data-shop="acme" async></script>';
/** A new shopper, and the analytics that the samples expect a shop's page to have. */
const PREPARE = `localStorage.clear(); sessionStorage.clear();
  window.dataLayer = []; window.gtag = (...hit) => dataLayer.push(hit);`;

const samples = [...samplesOf("install.md"), ...samplesOf("widget.md")];
const isPolicy = ({ code }: Sample) => code.startsWith("script-src");

function markupOf(sample: Sample): string {
  const { language, code } = sample;
  if (isPolicy(sample) || language === "json") return "";
  if (language === "html") return code;
  if (language === "css") return `<style>${code}</style>`;
  if (language === "js") return `<script type="module">${code}</script>`;
  if (language === "php") return code.slice(code.indexOf("?>") + 2, code.lastIndexOf("<?php"));
  throw new Error(`Nothing checks a sample in "${language}".`);
}

describeBrowser("the samples for a shop's page", () => {
  let browser: Browser;
  let page: Page;
  let site: LocalServer;
  let served = { html: "", headers: {} };
  const complaints: string[] = [];

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage({ reducedMotion: "reduce" });
    page.on("pageerror", ({ message }) => complaints.push(message));
    page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    await page.addInitScript(PREPARE);
    site = await serveLocally((_, response) => {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...served.headers });
      response.end(served.html);
    });
  });
  const shop = useShop(() => site.url);
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function visit(sample: Sample): Promise<void> {
    const fill = (text: string) => text.replaceAll("https://SERVER", shop.server.url);
    const markup = markupOf(sample);
    const policy = `default-src 'none'; require-trusted-types-for 'script'; ${sample.code}`;
    served = {
      html: fill(
        `<!doctype html><html lang="en"><body>${markup}${markup.includes("widget.js") ? "" : TAG}`,
      ),
      headers: isPolicy(sample)
        ? { "content-security-policy": fill(policy).replaceAll("\n", " ") }
        : {},
    };
    complaints.length = 0;
    await page.goto(site.url);
    await page.waitForFunction(() => document.querySelector("askshelf-chat")?.shadowRoot);
  }

  test.each(samples)("$place gives a chat that answers", async (sample) => {
    await visit(sample);
    await page.evaluate("document.querySelector('askshelf-chat').send('magnesium')");
    const card = page.locator("[part~=card]").first();
    expect(await card.innerText()).toContain("Magnesium");

    if (sample.code.includes("askshelf:card-click")) {
      await card.getByRole("link").first().click();
      expect(await page.evaluate("JSON.stringify(dataLayer)")).toContain('"mg"');
    }
    expect(complaints).toEqual([]);
  });

  test.each(writtenIn(samples, "css"))("$place is valid CSS", ({ code }) => {
    expect(transformSync(code, { loader: "css" }).warnings).toEqual([]);
  });

  test.each(writtenIn(samples, "json"))(
    "$place is accepted as a shop's settings",
    async ({ code }) => {
      const { installation } = shop.server;
      const file = await installation.write("settings.json", code);
      const command = [
        "shop",
        "add",
        `shop-${code.length}`,
        "--origin",
        site.url,
        "--settings",
        file,
      ];
      expect(await installation.run(command)).toMatchObject({ code: 0 });
    },
  );
});
