import { randomUUID } from "node:crypto";
import {
  addStaff,
  adviser,
  type FakeProvider,
  type LocalServer,
  launchBrowser,
  type RunningServer,
  Staffer,
  serveLocally,
  startAskshelf,
  startNginx,
  startProvider,
} from "@askshelf/testkit";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { CATALOG, CHINESE_CATALOG, SETTINGS } from "./catalog.ts";
import { openChat, sessionOf } from "./shopper.ts";

export const ANSWER = "This one should suit you.";
export const CHAT = 'document.querySelector("askshelf-chat")';
export const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };

interface Visit extends BrowserContextOptions {
  shop?: string;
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
  /** Where pages find the server. */
  url: string;
  tag(query?: string): string;
  /** The user "mei" of the shop "acme" posts to a staff route of the page's conversation. */
  asStaff(page: Page, action: string, body?: object): Promise<unknown>;
  writeAsStaff(page: Page, text: string, productIds?: string[]): Promise<unknown>;
  /** Loads a shop's page, on another origin than the server's, as a new shopper. */
  visit(options?: Visit): Promise<Page>;
  /** The same, with the chat opened. */
  chat(options?: Visit): Promise<Page>;
}

/** A real server, a fake model and Chromium, for the tests of one file. */
export function useStage({ behindNginx = false, env = {} } = {}): Stage {
  let browser: Browser;
  let site: LocalServer;
  let nginx: LocalServer | undefined;
  let staffToken: Promise<string> | undefined;
  let served = { html: "", headers: {} };

  const stage = {
    tag: (query = "?shop=acme") => `<script src="${stage.url}/widget.js${query}"></script>`,
    async asStaff(page, action, body = {}) {
      staffToken ??= addStaff(stage.server, "mei", "acme", "support");
      const path = `/conversations/${(await sessionOf(page)).conversationId}/${action}`;
      return new Staffer(stage.server.url, await staffToken).call(path, body);
    },
    writeAsStaff: (page, text, productIds) =>
      stage.asStaff(page, "messages", { id: randomUUID(), text, productIds }),
    async visit({ shop = "acme", lang = "en", html, headers = {}, prepare, ...context } = {}) {
      const tag = `<script src="${stage.url}/widget.js" data-shop="${shop}" async></script>`;
      const head = `<!doctype html><html lang="${lang}"><title>Shop</title><meta name="viewport" content="width=device-width">`;
      served = { html: head + (html ?? `<main><h1>Shop</h1></main>${tag}`), headers };
      const profile = await browser.newContext({ reducedMotion: "reduce", ...context });
      profile.setDefaultTimeout(20_000);
      const page = await profile.newPage();
      const crashes: Error[] = [];
      page.on("pageerror", (error) => crashes.push(error));
      onTestFinished(async () => {
        await profile.close();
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
    // A test may hold a turn open through many slow steps in the browser.
    const unhurried = { ...stage.provider.env, ASKSHELF_TURN_SECONDS: "120" };
    stage.server = await startAskshelf({ env: { ...unhurried, ...env } });
    nginx = behindNginx ? await startNginx(stage.server.url) : undefined;
    stage.url = (nginx ?? stage.server).url;
    const origin = site.url;
    await stage.server.addShop("acme", {
      origin,
      currency: "INR",
      settings: SETTINGS,
      csv: CATALOG,
    });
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
    await Promise.all([site?.close(), nginx?.close(), stage.provider?.close()]);
    await stage.server?.stop();
  });
  return stage;
}
