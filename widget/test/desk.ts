// What a member of staff does and sees in the inbox.
import { PASSWORD } from "@askshelf/testkit";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

export const SOON = { timeout: 20_000 };

export const composer = (page: Page): Locator => page.locator(".composer textarea");
export const rows = (page: Page): Locator => page.locator(".row");
export const view = (page: Page, name: string): Locator =>
  page.locator(".views button", { hasText: name });
export const sees = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
/** What people said, as the server has confirmed it. */
export const spoken = (page: Page): Promise<string[]> =>
  page.locator(".entry:is(.shopper, .staff):not(.outgoing) .bubble").allTextContents();

/** A browser profile of its own. The test fails if the page throws or breaks its CSP. */
export async function newPage(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const profile = await browser.newContext({ viewport: { width: 1300, height: 800 }, ...options });
  profile.setDefaultTimeout(SOON.timeout);
  const page = await profile.newPage();
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => /Content.Security/i.test(line.text()) && faults.push(line.text()));
  onTestFinished(async () => {
    await profile.close();
    expect(faults).toEqual([]);
  });
  return page;
}

export async function signIn(page: Page, username: string, password = PASSWORD): Promise<void> {
  await page.locator("[name=username]").fill(username);
  await page.locator("[name=password]").fill(password);
  await page.keyboard.press("Enter");
}

export async function write(page: Page, text: string): Promise<void> {
  await composer(page).fill(text);
  await composer(page).press("Enter");
}
