import { readFileSync } from "node:fs";
import { addSigner, describeBrowser } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { calling } from "./catalog.ts";
import { askAndWait, button, expectAccessible, input, openChat } from "./shopper.ts";
import { CHAT, PHONE, useStage } from "./stage.ts";

const PATIENTLY = { timeout: 20_000 };
const STORED = "[...Object.keys(localStorage), ...Object.keys(sessionStorage)]";

describeBrowser("what is remembered", () => {
  const stage = useStage();
  const query = (text, values?) => stage.server.installation.query(text, values);
  const look = (page) => button(page, "What is remembered").click();

  async function erase(page) {
    await look(page);
    await button(page, "Erase everything").click();
    await expectAccessible(page);
    await button(page, "Yes, erase everything").click();
    await page.getByText("Your data has been erased.").waitFor();
  }

  test("looking starts no visitor", async () => {
    const page = await stage.chat();
    await look(page);
    await page.getByText("Nothing is remembered about you.").waitFor();
    await expectAccessible(page);
    expect(await query("select from visitors")).toEqual([]);
    expect(await page.evaluate(STORED)).toEqual([]);
  });

  test("an allergy warns on cards and aloud, is listed and exported, and can be removed", async () => {
    const page = await stage.chat(PHONE);
    stage.provider.play(calling("show_products", { ids: ["oats", "magnesium"] }, "Here."));
    await askAndWait(page, "I am allergic to nuts.");
    const conflict = await page.locator("article .conflict").innerText();
    expect(await page.getByRole("status").textContent()).toContain(conflict.trim());
    expect(await page.locator("article .unknown").count()).toBe(1);
    stage.provider.play(calling("compare_products", { ids: ["oats", "magnesium"] }, "Here."));
    await askAndWait(page, "Compare them");
    expect(await page.locator("tr:nth-child(2) .conflict").innerText()).toBe(conflict);
    await expectAccessible(page);

    await look(page);
    expect(await page.locator(".memory li").innerText()).toMatch(
      /^Allergy · nuts\nI am allergic to nuts.*\n.*20\d\d/,
    );
    await expectAccessible(page);
    const download = page.waitForEvent("download");
    await button(page, "Download as JSON").click();
    const data = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(data).toMatchObject({ shop: "acme", profile: { facts: [{ subject: "nuts" }] } });

    await button(page, "Remove: Allergy · nuts").click();
    await page.getByText("Nothing is remembered about you.").waitFor();
  });

  test("a damaged profile says so, and erasing empties every tab and its storage", async () => {
    const page = await stage.chat();
    await askAndWait(page, "I am allergic to lupin.");
    await expect.poll(() => query("select from unread_messages"), PATIENTLY).toEqual([]);
    await query("update profiles set entries = '[]' where entries::text like '%lupin%'");
    await look(page);
    await page.getByText("because of a storage fault").waitFor();
    await expectAccessible(page);
    await button(page, "Back to the chat").click();

    const [open, closed] = [await page.context().newPage(), await page.context().newPage()];
    for (const tab of [open, closed]) {
      await tab.goto(page.url());
      await openChat(tab);
      await tab.locator(".shopper").waitFor();
      await input(tab).fill("A draft");
    }
    await closed.reload();
    await closed.locator(".launcher").waitFor();
    await erase(page);
    await open.locator(".welcome").waitFor();
    await expect.poll(() => input(open).inputValue(), PATIENTLY).toBe("");
    for (const tab of [page, open, closed])
      await expect.poll(() => tab.evaluate(STORED), PATIENTLY).toEqual([]);
    expect(await query("select from messages where text like '%lupin%'")).toEqual([]);
  });

  test("an erased customer goes on as a blank person", async () => {
    const sign = await addSigner(stage.server, "acme");
    const people = () => query("select id from visitors where subject = 'ana'");
    const page = await stage.chat();
    await page.evaluate(`${CHAT}.identify("${await sign("ana")}")`);
    await askAndWait(page, "I am allergic to sesame.");
    await stage.writeAsStaff(page, "Noted.");
    await page.locator(".staff").waitFor();
    await erase(page);
    expect(await page.evaluate(STORED)).toEqual([]);
    await look(page);
    await page.getByText("Nothing is remembered about you.").waitFor();
    expect(await people()).toEqual([]);

    await askAndWait(page, "magnesium");
    expect(await page.locator(".shopper, .warning").allInnerTexts()).toEqual([
      expect.stringMatching(/magnesium/),
    ]);
    expect(await people()).toHaveLength(1);
  });
});
