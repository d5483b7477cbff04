import { adviser, describeBrowser } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { CAUTION, HOSTILE, pausingAdviser } from "./catalog.ts";
import { ask, askAndWait, button, expectAccessible, reloadAndOpen, replies } from "./shopper.ts";
import { ANSWER, CHAT, PHONE, useStage } from "./stage.ts";

describeBrowser("a conversation", () => {
  const stage = useStage();

  test("an example question streams an answer, then shows its card and announces it", async () => {
    const { script, finish } = pausingAdviser("Yes, **we do**. It is ", "gentle.");
    stage.provider.play(script);
    const page = await stage.chat();
    expect(await page.locator(".panel").innerText()).toMatch(/Acme Health\s+AI.*Welcome to Acme/s);
    await expectAccessible(page);

    await page.getByRole("button", { name: "Do you have magnesium?" }).click();
    await page.locator(".live strong", { hasText: "we do" }).waitFor();
    expect(await page.getByRole("status").textContent()).toBe("");
    await expectAccessible(page);

    finish();
    const card = page.getByRole("article");
    expect(await card.innerText()).toMatch(/Magnesium Glycinate\s+₹599\.00\s+Was\s+₹799\.00/);
    expect(await card.getByText(CAUTION).isVisible()).toBe(true);
    expect(await card.locator(".picture:not(.loaded) svg").isVisible()).toBe(true);
    expect(await card.getByRole("link").getAttribute("href")).toMatch(/\/products\/magnesium$/);
    expect(await page.getByRole("status").textContent()).toBe(
      "Yes, we do. It is gentle. Products shown: 1.",
    );
    await expectAccessible(page);
  });

  test("a category asks a question, and the tools at work are named", async () => {
    stage.provider.play(pausingAdviser("", "").script);
    const page = await stage.chat();
    await page.getByRole("button", { name: "Sleep" }).click();
    await page.getByText("Searching the catalog").waitFor();
    expect(await page.locator(".shopper p").innerText()).toBe("What do you have in Sleep?");
  });

  test("a Chinese page on a dark phone gets a Chinese chat that fills the screen", async () => {
    stage.provider.play(adviser("有的。"));
    const page = await stage.chat({ shop: "herbs", lang: "zh-CN", colorScheme: "dark", ...PHONE });
    await askAndWait(page, "有没有海洋胶原蛋白？");
    expect(await page.getByRole("article").innerText()).toMatch(
      /¥133\.87\s+注意\s+海鲜过敏者慎用。/,
    );
    expect(await page.locator("dialog:modal").boundingBox()).toEqual({
      x: 0,
      y: 0,
      ...PHONE.viewport,
    });
    await expectAccessible(page);
  });

  test("thirty variants fold", async () => {
    const page = await stage.chat();
    await askAndWait(page, "whey");
    const rows = page.locator(".variants li");
    expect(await page.locator(".price").innerText()).toBe("From ₹1,001.00");
    expect(await rows.count()).toBe(3);
    await page.getByRole("button", { name: "Show all 30 options" }).click();
    expect(await rows.nth(29).innerText()).toMatch(/Flavour 30\s+₹1,030\.00/);
  });

  test("a missing price is not free, and HTML and script links stay text", async () => {
    const text = `zinc ${HOSTILE} [here](javascript:alert())`;
    stage.provider.play(adviser(HOSTILE));
    const page = await stage.chat();
    await askAndWait(page, text);
    expect(await page.locator(".price").innerText()).toBe("See the product page for the price");
    // The fact check withholds such a link from a model, but not from staff.
    await stage.writeAsStaff(page, text);
    await reloadAndOpen(page);
    await page.locator(".staff").waitFor();
    expect(await page.locator(".shopper p, .prose").allInnerTexts()).toEqual([text, HOSTILE, text]);
    expect(await page.locator(".card h3").innerText()).toBe(`Zinc ${HOSTILE}`);
    expect(await page.locator('img[src="x"], a[href^="javascript"]').count()).toBe(0);
  });

  test("it is there after a reload, until the shopper starts a new one", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium");
    await reloadAndOpen(page);
    expect(await replies(page).innerText()).toBe(ANSWER);
    expect(await page.getByRole("article").innerText()).toContain("₹599.00");
    expect(await page.getByRole("status").textContent()).toBe("");

    await page.getByRole("button", { name: "New conversation" }).click();
    await reloadAndOpen(page);
    await page.getByText("Welcome to Acme.").waitFor();
    expect(await replies(page).count()).toBe(0);
  });

  test("a reload in the middle of a turn rejoins it", async () => {
    const { script, finish } = pausingAdviser("First part. Second ", "part.");
    stage.provider.play(script);
    const page = await stage.chat();
    await ask(page, "magnesium");
    await page.getByText("First part.").waitFor();
    await reloadAndOpen(page);
    await page.locator(".live").getByText("First part.").waitFor();
    finish();
    expect(await replies(page).innerText()).toBe("First part. Second part.");
    expect(await page.locator(".shopper").count()).toBe(1);
    expect(stage.provider.requests).toHaveLength(3);
  });

  test("a reader who scrolls up stays put, and can jump to the end", async () => {
    const { script, finish } = pausingAdviser("A line.\n\n".repeat(40), "More.\n\n".repeat(10));
    stage.provider.play(script);
    const page = await stage.chat();
    const scroller = page.locator(".scroller");
    const top = () => scroller.evaluate((element) => element.scrollTop);
    await ask(page, "magnesium");
    await page.getByText("A line.").nth(38).waitFor();
    const followed = await top();
    expect(followed).toBeGreaterThan(500);

    await scroller.evaluate((element) => element.scrollTo(0, 100));
    finish();
    await replies(page).waitFor();
    expect(await top()).toBe(100);
    await page.getByRole("button", { name: "Jump to the end" }).click();
    expect(await top()).toBeGreaterThan(followed);
  });

  test("a long one opens at its end, and shows earlier messages on request", async () => {
    stage.provider.play(() => ({ text: ANSWER }));
    const page = await stage.chat();
    for (let turn = 1; turn <= 8; turn++) await page.evaluate(`${CHAT}.send("Question ${turn}")`);
    await reloadAndOpen(page);
    await page.getByText("Question 8").waitFor();
    expect(await replies(page).count()).toBe(6);
    await button(page, "Show earlier messages").click();
    expect(await replies(page).count()).toBe(8);
  });
});
