import { adviser, describeBrowser } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";
import { HOSTILE, OFFERS_PERSON, pausingAdviser } from "./catalog.ts";
import { SOON } from "./desk.ts";
import {
  ask,
  askAndWait,
  button,
  expectAccessible,
  input,
  replies,
  waitForPerson,
} from "./shopper.ts";
import { ANSWER, PHONE, useStage } from "./stage.ts";

describeBrowser("a chat with a person", () => {
  const stage = useStage();
  const heading = (page) => page.locator(".titles p").innerText();

  async function setService(service) {
    const set = (value) =>
      stage.server.installation.query("update shops set service = $1", [JSON.stringify(value)]);
    onTestFinished(async () => void (await set({})));
    await set(service);
  }

  test("staff are named once they write, each side sees the other type, and it ends in a rating", async () => {
    stage.provider.play(OFFERS_PERSON);
    const page = await stage.chat();
    let typings = 0;
    page.on("request", (request) => request.url().endsWith("/typing") && typings++);
    await waitForPerson(page);
    expect(typings).toBe(0);
    await stage.asStaff(page, "claim");
    // Typing is not stored, so the page misses what comes before its stream is open.
    const isShown = () => page.getByText("Shop staff are typing").isVisible();
    const type = () => stage.asStaff(page, "typing").then(isShown);
    await expect.poll(type, { ...SOON, interval: 200 }).toBe(true);
    expect(await heading(page)).toBe("Waiting for a person");

    const text = `**Hi**\n${HOSTILE} https://shop.example/a`;
    await stage.writeAsStaff(page, text);
    expect(await page.locator(".staff .prose").innerText()).toBe(text);
    expect(await page.locator(".staff a").getAttribute("href")).toBe("https://shop.example/a");
    expect(await heading(page)).toBe("mei · Shop staff");
    expect(await page.getByText("AI can make mistakes").isVisible()).toBe(false);
    expect(await page.getByText("Shop staff are typing").count()).toBe(0);
    await stage.writeAsStaff(page, "", ["magnesium"]);
    await page.locator(".staff .card").waitFor();
    expect(await page.locator(".staff .prose").count()).toBe(1);
    await expectAccessible(page);

    await page.clock.setFixedTime(Date.now());
    const told = page.waitForResponse((response) => response.url().endsWith("/typing"));
    await input(page).pressSequentially("Thanks");
    expect([(await told).status(), typings]).toEqual([200, 1]);

    await button(page, "End chat").click();
    await page.getByRole("radio", { name: "4 out of 5" }).check();
    await page.getByLabel("Comment").fill("Quick");
    await expectAccessible(page);
    await button(page, "Send rating").click();
    await page.locator(".system", { hasText: "Thank you for your rating." }).waitFor();
    expect(await page.locator("form").count()).toBe(0);
    expect(await heading(page)).toBe("AI product adviser");
    expect(await page.getByText("AI can make mistakes").isVisible()).toBe(true);
    expect(
      await stage.server.installation.query("select score, comment from handoffs where score > 0"),
    ).toEqual([{ score: 4, comment: "Quick" }]);
  });

  test("an emergency notice is a filled alert, from the adviser and during a wait", async () => {
    stage.provider.play(OFFERS_PERSON);
    const page = await stage.chat(PHONE);
    const alerts = page.getByRole("alert").filter({ hasText: "Please get medical help now" });
    await ask(page, "My son swallowed a battery");
    await alerts.waitFor();
    await waitForPerson(page);
    await ask(page, "I have chest pain and can't breathe");
    await alerts.nth(1).waitFor();

    const [notice, waiting] = [alerts.nth(1), page.locator(".handoff")];
    const looks = await notice.evaluate((node) => {
      const { backgroundColor, fontSize } = node.ownerDocument.defaultView.getComputedStyle(node);
      return [backgroundColor, fontSize];
    });
    expect(looks).toEqual(["rgb(156, 42, 34)", "16px"]);
    const { y, height } = await notice.boundingBox();
    expect(y + height).toBeLessThan((await waiting.boundingBox()).y);
    // Or it would be read out twice.
    expect(await page.getByRole("status").textContent()).not.toContain("medical help");
    await expectAccessible(page);
  });

  test("staff who cut in leave no error, and the open question is later answered as it is written", async () => {
    stage.provider.play(pausingAdviser("First part. Second ", "part.").script);
    const page = await stage.chat();
    await ask(page, "magnesium");
    await page.locator(".live").getByText("First part.").waitFor();
    await stage.writeAsStaff(page, "Let me take this.");
    await page.locator(".staff").waitFor();
    expect(await page.locator(".live, .problem:not(.handoff)").count()).toBe(0);

    const { script, finish } = pausingAdviser("Back again. Here ", "it is.");
    stage.provider.play(script);
    await ask(page, "zinc");
    await page.locator(".shopper").nth(1).waitFor();
    await button(page, "End chat").click();
    await page.locator(".live").getByText("Back again.").waitFor();
    finish();
    await replies(page).waitFor();
    expect(await page.locator(".shopper p, .prose").allInnerTexts()).toEqual([
      "magnesium",
      "Let me take this.",
      "zinc",
      "Back again. Here it is.",
    ]);
  });

  test("staff reach a chat that the adviser holds, which is not read again after each turn", async () => {
    const page = await stage.chat();
    const reads: string[] = [];
    page.on(
      "request",
      (request) => /conversations\/[^/]+$/.test(request.url()) && reads.push("read"),
    );
    await askAndWait(page, "magnesium");
    await askAndWait(page, "zinc");
    await stage.writeAsStaff(page, "Hello");
    await page.locator(".staff").waitFor();
    const texts = await page.locator(".shopper p, .prose").allInnerTexts();
    expect(texts).toEqual(["magnesium", ANSWER, "zinc", ANSWER, "Hello"]);
    expect(reads).toEqual([]);
  });

  test("out of hours a contact is left, and a late reply raises the badge in a new tab", async () => {
    await setService({ hours: { timeZone: "UTC", week: {}, holidays: [] } });
    stage.provider.play(OFFERS_PERSON);
    const page = await stage.chat();
    await askAndWait(page, "I need help");
    stage.provider.play(adviser(ANSWER));
    await button(page, "Talk to a person").click();
    const field = page.getByLabel("Email, phone number");
    await field.fill("ana@shop.example");
    await page.route("**/contact", (route) => route.abort(), { times: 1 });
    await field.press("Enter");
    await page.getByRole("alert").getByText("Can’t reach the shop.").waitFor();
    expect(await field.inputValue()).toBe("ana@shop.example");
    await expectAccessible(page);
    await button(page, "Leave contact").click();
    await page.locator(".system", { hasText: "ana@shop.example" }).waitFor();
    expect(await page.locator("form, .handoff").count()).toBe(0);

    const later = await page.context().newPage();
    const address = page.url();
    await page.close();
    await later.goto(address);
    await stage.writeAsStaff(later, "Good morning.");
    await button(later, "Ask Acme, 1 unread").waitFor();
  });
});
