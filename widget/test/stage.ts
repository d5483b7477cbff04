import {
  adviser,
  type FakeProvider,
  type LocalServer,
  launchBrowser,
  type RunningServer,
  serveLocally,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { CATALOG, CHINESE_CATALOG } from "./catalog.ts";

export const ANSWER = "This one should suit you.";
export const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };

interface Visit extends BrowserContextOptions {
  shop?: "acme" | "herbs";
  lang?: string;
  /** Default: the usual tag, in the body. */
  html?: string;
  headers?: Record<string, string>;
  /** Runs before the page loads. */
  prepare?(page: Page): unknown;
}

export interface Stage {
  server: RunningServer;
  provider: FakeProvider;
  /** Loads a shop's page, on another origin than the server's, as a new shopper. */
  visit(options?: Visit): Promise<Page>;
  /** The same, with the chat opened. */
  chat(options?: Visit): Promise<Page>;
}

/** A real server, a fake model and Chromium, for the tests of one file. */
export function useStage(): Stage {
  let browser: Browser;
  let site: LocalServer;
  let served = { html: "", headers: {} };

  const stage = {
    async visit({ shop = "acme", lang = "en", html, headers = {}, prepare, ...context } = {}) {
      const tag = `<script src="${stage.server.url}/widget.js" data-shop="${shop}" async></script>`;
      const head = `<!doctype html><html lang="${lang}"><title>Shop</title><meta name="viewport" content="width=device-width">`;
      served = { html: head + (html ?? `<main><h1>Shop</h1></main>${tag}`), headers };
      const page = await browser.newPage({ reducedMotion: "reduce", ...context });
      const crashes: Error[] = [];
      page.on("pageerror", (error) => crashes.push(error));
      onTestFinished(async () => {
        await page.close();
        expect(crashes).toEqual([]);
      });
      await prepare?.(page);
      await page.goto(site.url);
      return page;
    },
    async chat(options) {
      const page = await stage.visit(options);
      await openChat(page);
      await page.locator(".welcome").waitFor();
      return page;
    },
  } as Stage;

  beforeAll(async () => {
    browser = await launchBrowser();
    site = await serveLocally((_, response) => {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...served.headers });
      response.end(served.html);
    });
    stage.provider = await startProvider();
    stage.server = await startAskshelf({ env: stage.provider.env });
    const settings = {
      name: "Acme Health",
      color: "#1f6f54",
      welcome: { en: "Welcome to Acme." },
      categories: { en: ["Sleep"] },
      examples: { en: ["Do you have magnesium?"] },
    };
    const origin = site.url;
    await stage.server.addShop("acme", { origin, currency: "INR", settings, csv: CATALOG });
    await stage.server.addShop("herbs", {
      origin,
      currency: "CNY",
      locale: "zh",
      csv: CHINESE_CATALOG,
    });
  });
  beforeEach(() => stage.provider.play(adviser(ANSWER)));
  afterAll(async () => {
    await browser?.close();
    await Promise.all([site?.close(), stage.provider?.close()]);
    await stage.server?.stop();
  });
  return stage;
}

export const openChat = (page: Page): Promise<void> => page.locator(".launcher").click();
export const input = (page: Page): Locator => page.locator("askshelf-chat textarea");
/** Stored replies, without the one being written. */
export const replies = (page: Page): Locator => page.locator(".assistant:not(.live) .prose");

export async function reloadAndOpen(page: Page): Promise<void> {
  await page.reload();
  await openChat(page);
}

export async function ask(page: Page, text: string): Promise<void> {
  await input(page).fill(text);
  await input(page).press("Enter");
}

export async function askAndWait(page: Page, text: string): Promise<void> {
  const before = await replies(page).count();
  await ask(page, text);
  await replies(page).nth(before).waitFor();
}

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run("askshelf-chat", { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] })`,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}
