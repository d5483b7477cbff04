// What a shopper does and sees on a page.
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const openChat = (page: Page): Promise<void> => page.locator(".launcher").click();
export const input = (page: Page): Locator => page.locator("askshelf-chat [part~=input]");
/** Stored replies, without the one being written. */
export const replies = (page: Page): Locator => page.locator(".assistant:not(.live) .prose");

export const sessionOf = (page: Page): Promise<{ token: string; conversationId: string }> =>
  page.evaluate(
    "Object.values(localStorage).map((json) => JSON.parse(json)).find((kept) => kept.token)",
  );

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

/** Tells the page that its tab is out of view or back, which headless Chromium never does. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate(`
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"))`);
}

/** WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run("askshelf-chat", { resultTypes: ["violations"], runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] })`,
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, colorScheme).toEqual([]);
  }
}

/** With a model that offers a person. */
export async function waitForPerson(page: Page): Promise<void> {
  await askAndWait(page, "I need help");
  await button(page, "Talk to a person").click();
  await button(page, "Stop waiting").waitFor();
}
