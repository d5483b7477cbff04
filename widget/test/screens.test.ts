import { describeBrowser } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { OFFERS_PERSON } from "./catalog.ts";
import {
  askAndWait,
  button,
  expectAccessible,
  input,
  reloadAndOpen,
  replies,
  waitForPerson,
} from "./shopper.ts";
import { ANSWER, useStage } from "./stage.ts";

describeBrowser("screens that load on demand", () => {
  const stage = useStage();

  test("an earlier conversation can be opened again, and a draft survives navigation", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium");
    await button(page, "New conversation").click();
    await input(page).fill("Half a thought");
    await reloadAndOpen(page);
    await button(page, "Earlier conversations").click();
    const earlier = page.getByRole("button", { name: /^magnesium/ });
    await earlier.waitFor();
    await expectAccessible(page);
    await earlier.click();
    expect(await replies(page).innerText()).toBe(ANSWER);
    expect(await input(page).inputValue()).toBe("Half a thought");
  });

  test("leaving a wait is asked about first, and the list then marks it", async () => {
    stage.provider.play(OFFERS_PERSON);
    const page = await stage.chat();
    await waitForPerson(page);
    await button(page, "New conversation").click();
    await page.getByText("You will not see their replies").waitFor();
    await expectAccessible(page);
    await button(page, "Stay here").click();
    expect(await page.locator(".shopper p").innerText()).toBe("I need help");

    await button(page, "New conversation").click();
    await button(page, "Start a new one").click();
    stage.provider.play(() => ({ text: ANSWER }));
    await askAndWait(page, "Something else");
    await button(page, "Earlier conversations").click();
    await page.locator(".history").waitFor();
    expect(await page.locator(".row").allInnerTexts()).toEqual([
      expect.stringMatching(/^Something else\n.*\nCurrent$/),
      expect.stringMatching(/^I need help\n.*\nWaiting for a person$/),
    ]);
    await expectAccessible(page);
  });

  test("one that fails to load says so, and then loads with the owner's strings", async () => {
    const page = await stage.chat();
    await page.route("**/screen-*", (route) => route.abort(), { times: 1 });
    await button(page, "Earlier conversations").click();
    expect(await page.locator(".problem").innerText()).toContain("Can’t reach the shop.");
    await button(page, "Try again").click();
    await page.getByText("Nothing yet.").waitFor();
    expect(await page.locator(".problem").count()).toBe(0);
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });

  test("a chat from before an upgrade loads the new screen, in its language", async () => {
    const page = await stage.chat({
      shop: "herbs",
      lang: "zh",
      prepare: (page) =>
        page.route("**/chat-zh-*", async (route) => {
          const response = await route.fetch();
          const body = (await response.text()).replace(/history-\w{10}/, "history-0123456789");
          await route.fulfill({ response, body });
        }),
    });
    const old = page.waitForResponse("**/screen-history-0123456789.js");
    await button(page, "历史对话").click();
    expect((await old).status()).toBe(302);
    await page.getByText("还没有对话。").waitFor();
  });
});
