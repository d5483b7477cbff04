import { adviser, describeBrowser } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";
import { pausingAdviser } from "./catalog.ts";
import { SOON } from "./desk.ts";
import {
  ask,
  askAndWait,
  expectAccessible,
  input,
  openChat,
  reloadAndOpen,
  replies,
} from "./shopper.ts";
import { ANSWER, useStage } from "./stage.ts";

describeBrowser("when things go wrong", () => {
  const stage = useStage();

  test("a turn cut off by kill -9 shows as failed, and waits for the shopper's retry", async () => {
    stage.provider.play(pausingAdviser("First part. Second ", "").script);
    const page = await stage.chat();
    await ask(page, "magnesium");
    await page.getByText("First part.").waitFor();
    await stage.server.kill();
    stage.provider.play(adviser(ANSWER));
    await stage.server.restart();

    const failure = page.locator(".scroller .problem");
    await failure.waitFor({ timeout: 60_000 });
    expect(await page.getByText("First part.").count()).toBe(0);
    await reloadAndOpen(page);
    expect(await failure.innerText()).toContain("The answer was cut off");
    expect(stage.provider.requests).toEqual([]);
    await expectAccessible(page);

    await page.getByRole("button", { name: "Try again" }).click();
    expect(await replies(page).innerText()).toBe(ANSWER);
    expect(await failure.count()).toBe(0);
    expect(await page.locator(".shopper").count()).toBe(1);
  });

  test("with the network down the text is kept, and goes once it is back", async () => {
    const page = await stage.chat();
    await page.context().setOffline(true);
    await ask(page, "magnesium");
    await page.getByRole("alert").getByText("Can’t reach the shop").waitFor();
    expect(await input(page).inputValue()).toBe("magnesium");
    await expectAccessible(page);

    await page.context().setOffline(false);
    await input(page).press("Enter");
    expect(await replies(page).innerText()).toBe(ANSWER);
    expect(await page.locator(".problem").count()).toBe(0);
  });

  test("a message that is too long is kept", async () => {
    const page = await stage.chat();
    await ask(page, "a".repeat(4001));
    await page.getByRole("alert").getByText("Keep it to 4000 characters").waitFor();
    expect(await input(page).inputValue()).toHaveLength(4001);
  });

  test("a rate-limited message is kept, with the time to wait", async () => {
    stage.provider.play(() => ({ text: ANSWER }));
    const page = await stage.chat();
    await page.evaluate(`(async () => {
      const chat = document.querySelector("askshelf-chat");
      let refused = false;
      chat.addEventListener("askshelf:error", () => { refused = true; });
      while (!refused) await chat.send("Again");
    })()`);
    expect(await page.locator(".problem").innerText()).toMatch(
      /Too many messages. Try again in \d+ s/,
    );
    expect(await input(page).inputValue()).toBe("Again");
  });

  test("a launcher whose chat did not load says so, and works the next time", async () => {
    const page = await stage.visit();
    await page.route("**/chunks/*", (route) => route.abort(), { times: 1 });
    await openChat(page);
    await page.getByRole("alert").getByText("The chat could not load").waitFor();
    await openChat(page);
    expect(await page.locator(".welcome").innerText()).toContain("Welcome to Acme.");
  });

  test("an origin that is not listed leaves the owner a hint", async () => {
    const page = await stage.visit();
    await page.goto(page.url().replace("127.0.0.1", "localhost"));
    const hint = page.waitForEvent("console", (line) => line.text().startsWith("Askshelf:"));
    await openChat(page);
    expect((await hint).text()).toMatch(/http:\/\/localhost:\d+ is one of its origins/);
    await page.getByRole("alert").getByText("not available on this site").waitFor();
    expect(await page.locator(".panel").innerText()).not.toMatch(/AI|adviser/);
  });

  test("an unknown shop claims no adviser, and a tag with no shop says what it lacks", async () => {
    const page = await stage.visit({ shop: "nobody" });
    await openChat(page);
    await page.getByRole("alert").getByText("not available on this site").waitFor();
    expect(await page.locator(".header").innerText()).toBe("Chat");
    await expectAccessible(page);

    const lines: string[] = [];
    await stage.visit({
      html: stage.tag(""),
      prepare: (page) => page.on("console", (line) => lines.push(line.text())),
    });
    await expect.poll(() => lines.join(), SOON).toContain("data-shop");
  });

  test("when the model breaks off, its text is withdrawn and the reply says who wrote it", async () => {
    const { pause, finish } = pausingAdviser("", "");
    stage.provider.play([{ text: ["First part. Second ", pause], drop: true }]);
    const page = await stage.chat();
    await ask(page, "magnesium");
    await page.getByText("First part.").waitFor();
    finish();
    await page.getByText("Answered from the catalog, without an AI model").waitFor();
    expect(await page.getByText("First part.").count()).toBe(0);
    await expectAccessible(page);
  });

  test("with no model it says plainly what is answering", async () => {
    await stage.server.restart({});
    onTestFinished(() => stage.server.restart());
    const page = await stage.chat();
    await askAndWait(page, "Do you have magnesium?");
    expect(await page.locator(".offline").innerText()).toContain("no AI model is connected");
    expect(await page.getByRole("article").innerText()).toContain("₹599.00");
    await expectAccessible(page);
  });
});
