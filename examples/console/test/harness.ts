import {
  addStaff,
  type FakeProvider,
  launchBrowser,
  type RunningServer,
  Staffer,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

const CATALOG = `id,title,price,description
mag,Magnesium Glycinate,18.50,Gentle magnesium for the evening.
zinc,Zinc Picolinate,9.00,One capsule a day.
tea,Chamomile Tea,6.25,A calming herbal tea.
`;

type Role = "support" | "operator" | "owner";

interface Visit extends BrowserContextOptions {
  /** Default: "owner". With null, nobody is signed in. */
  as?: Role | null;
  /** Runs before the page loads. */
  prepare?(page: Page): unknown;
}

export interface Console {
  server: RunningServer;
  /** With `model`. */
  provider: FakeProvider;
  /** Acme's user with that role, who is also named after it. */
  staff(role?: Role): Promise<Staffer>;
  /** Opens a path below `/console`. A script error or a CSP violation fails the test. */
  open(path: string, options?: Visit): Promise<Page>;
}

/** One server with the shop "acme", and one browser, for the tests of a file. */
export function useConsole({ model = false, csv = CATALOG, env = {} } = {}): Console {
  let browser: Browser;
  const tokens: Partial<Record<Role, Promise<string>>> = {};

  const app = {
    async staff(role = "owner") {
      tokens[role] ??= addStaff(app.server, role, "acme", role);
      return new Staffer(app.server.url, await tokens[role]);
    },
    async open(path, { as = "owner", prepare, ...options } = {}) {
      const origin = app.server.url;
      const localStorage = as
        ? [{ name: `askshelf-staff@${origin}`, value: (await app.staff(as)).token }]
        : [];
      const context = await browser.newContext({
        reducedMotion: "reduce",
        storageState: { cookies: [], origins: [{ origin, localStorage }] },
        ...options,
      });
      context.setDefaultTimeout(20_000);
      const page = await context.newPage();
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
      });
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      await prepare?.(page);
      await page.goto(`${origin}/console${path}`);
      return page;
    },
  } as Console;

  beforeAll(async () => {
    if (model) app.provider = await startProvider();
    [browser, app.server] = await Promise.all([
      launchBrowser(),
      startAskshelf({ env: { ...app.provider?.env, ...env } }),
    ]);
    await app.server.addShop("acme", { currency: "USD", csv });
  });
  afterAll(async () => {
    await browser?.close();
    await Promise.all([app.provider?.close(), app.server?.stop()]);
  });
  return app;
}

/** Waits until nothing is loading, then expects no finding by axe-core and no sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.locator("h1").first().waitFor();
  await page.locator(".loading").first().waitFor({ state: "detached" });
  if (!(await page.evaluate("'axe' in window"))) {
    await page.evaluate((await import("axe-core")).default.source);
  }
  const findings =
    await page.evaluate(`axe.run({ resultTypes: ["violations"], preload: false }).then(
    ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)))`);
  expect(findings).toEqual([]);
  const overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth";
  expect(await page.evaluate(overflow)).toBe(0);
}
