import { describeBrowser, STILL_WRITING } from "@askshelf/testkit";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { CAUTION, calling, DOSE, LONG_TITLE, OFFERS_PERSON, pausingAdviser } from "./catalog.ts";
import {
  ask,
  askAndWait,
  button,
  expectAccessible,
  input,
  openChat,
  reloadAndOpen,
  replies,
  waitForPerson,
} from "./shopper.ts";
import { ANSWER, CHAT, PHONE, useStage } from "./stage.ts";

const isCut = (text: Locator) =>
  text.evaluate(
    (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight,
  );

describeBrowser("what a reply carries, and what the shopper can do", () => {
  const stage = useStage();

  test("a person is asked for only by the button, and the shopper can stop waiting", async () => {
    stage.provider.play(OFFERS_PERSON);
    const page = await stage.chat();
    await askAndWait(page, "I need help");
    expect(await page.locator(".handoff").count()).toBe(0);
    await expectAccessible(page);

    await button(page, "Talk to a person").click();
    await page.getByText("Waiting for someone from the shop.").waitFor();
    await page.evaluate(`${CHAT}.send("Anyone there?")`);
    expect(await page.locator(".shopper p").last().innerText()).toBe("Anyone there?");
    expect(await page.locator(".live").count()).toBe(0);
    expect(await input(page).getAttribute("placeholder")).toBe("Write to shop staff…");
    await expectAccessible(page);

    await button(page, "Stop waiting").click();
    await page.locator(".system", { hasText: "The adviser is answering again." }).waitFor();
    expect(await page.locator(".handoff").count()).toBe(0);
    // Or the turn for the open question could take the next test's script.
    await replies(page).nth(1).waitFor();
  });

  test("on a phone, cards hide neither the button for a person nor the end of a dose", async () => {
    const calls = [
      { name: "show_products", arguments: { ids: ["magnesium", "whey", "oats"] } },
      { name: "offer_person", arguments: {} },
    ];
    stage.provider.play([{ calls }, { text: "Here." }]);
    const page = await stage.chat(PHONE);
    await askAndWait(page, "What do you have?");
    const { y, height } = await button(page, "Talk to a person").boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan((await input(page).boundingBox()).y);
    expect(await isCut(page.getByText(DOSE))).toBe(false);
    expect(await page.locator(".disclaimer").innerText()).toMatch(/Chat memory \d+% full/);

    stage.provider.play([{ text: "You are welcome." }]);
    await askAndWait(page, "Thanks");
    expect(await button(page, "Talk to a person").count()).toBe(0);
  });

  test("a reply to a closed chat is counted on the launcher, on later pages too", async () => {
    stage.provider.play(OFFERS_PERSON);
    const page = await stage.chat();
    await waitForPerson(page);
    await page.locator(".system").waitFor();
    await page.keyboard.press("Escape");
    await stage.writeAsStaff(page, "Hello.");
    await button(page, "Ask Acme, 1 unread").waitFor();
    await page.reload();
    await stage.writeAsStaff(page, "How can I help?");
    await button(page, "Ask Acme, 2 unread").waitFor();
    await expectAccessible(page);

    await openChat(page);
    await page.getByText("You are talking to shop staff.").waitFor();
    expect(await page.locator(".launcher").innerText()).toBe("");
    await expectAccessible(page);
  });

  test("a comparison puts products side by side, with their cautions", async () => {
    stage.provider.play(
      calling("compare_products", { ids: ["magnesium", "whey", "oats"] }, "Here."),
    );
    const page = await stage.chat(PHONE);
    await askAndWait(page, "Compare them");
    const table = page.getByRole("table", { name: "Comparison" });
    const titles = await table.locator("th").allInnerTexts();
    expect(titles).toEqual(["Magnesium Glycinate", "Whey Protein", LONG_TITLE]);
    expect(await table.getByText(CAUTION).count()).toBe(2);
    expect(await isCut(table.getByText(DOSE))).toBe(false);
    expect(await page.locator(".scroller").evaluate((node) => node.scrollWidth)).toBe(375);
    await expectAccessible(page);
  });

  test("a long title and a caution are whole, and long allergen text unfolds", async () => {
    const page = await stage.chat();
    await askAndWait(page, "oats");
    const isCut = (text: string) =>
      page
        .getByRole("article")
        .getByText(text)
        .evaluate((node) => node.scrollHeight > node.clientHeight + 2);
    const allergens = "Packed where nuts";
    expect(await Promise.all([LONG_TITLE, CAUTION, allergens].map(isCut))).toEqual([
      false,
      false,
      true,
    ]);
    await button(page, "Read all about allergens").click();
    expect(await isCut(allergens)).toBe(false);
  });

  test("several cards say how many, and the first one's link and caution need no scroll", async () => {
    stage.provider.play(calling("show_products", { ids: ["oats", "magnesium", "whey"] }, "Here."));
    const page = await stage.chat({ viewport: { width: 1280, height: 760 } });
    await askAndWait(page, "What do you have?");
    const card = page.getByRole("article").first();
    const bottomOf = (part: Locator) =>
      part.evaluate((node) => node.getBoundingClientRect().bottom);
    const fold = await bottomOf(page.locator(".scroller"));
    for (const part of [
      page.getByText("3 products"),
      card.getByRole("link"),
      card.getByText(CAUTION),
    ])
      expect(await bottomOf(part)).toBeLessThan(fold);
    expect(await card.locator(".cautions").innerText()).not.toContain("Allergens");
  });

  test("sources link to the shop's pages", async () => {
    const { installation } = stage.server;
    const file = await installation.write("returns.md", "# Returns\n\nWe take returns by post.");
    const link = "https://shop.example/returns";
    await installation.succeed(["document", "add", file, "--shop", "acme", "--link", link]);
    stage.provider.play(
      calling("search_documents", { query: "returns" }, "We take returns by post."),
    );
    const page = await stage.chat();
    await askAndWait(page, "Returns?");
    expect(await page.locator(".sources a", { hasText: "Returns" }).getAttribute("href")).toBe(
      link,
    );
    await expectAccessible(page);
  });

  test("a link in the text is reported as its source or its card", async () => {
    const listen = `<script>clicks = [];
      addEventListener("askshelf:source-click", ({ detail }) => clicks.push(detail.source.title));
      addEventListener("askshelf:card-click", ({ detail }) => clicks.push(detail.product.id));
      addEventListener("click", (event) => event.preventDefault())</script>`;
    const { installation } = stage.server;
    const file = await installation.write("delivery.md", "# Delivery\n\nWe deliver by bicycle.");
    const link = "https://shop.example/delivery";
    await installation.succeed(["document", "add", file, "--shop", "acme", "--link", link]);
    const page = await stage.chat({ html: listen + stage.tag() });
    await askAndWait(page, "magnesium");
    const product = await page.getByRole("link", { name: "View product" }).getAttribute("href");
    stage.provider.play(
      calling("search_documents", { query: "bicycle" }, `By [bicycle](${link}).`),
    );
    await askAndWait(page, "Delivery?");
    await stage.writeAsStaff(page, `See ${product}#reviews, or https://else.example/.`);
    await reloadAndOpen(page);

    for (const name of ["bicycle", `${product}#reviews`, "https://else.example/", "Delivery"])
      await page.getByRole("link", { name, exact: true }).click();
    expect(await page.evaluate("clicks")).toEqual(["Delivery", "magnesium", "Delivery"]);
    await expect
      .poll(() => installation.query("select product_id from card_clicks"), { timeout: 30_000 })
      .toContainEqual({ product_id: "magnesium" });
  });

  test("a reply can be copied and rated, and a suggestion asks its question", async () => {
    const page = await stage.chat({ permissions: ["clipboard-read", "clipboard-write"] });
    await askAndWait(page, "magnesium");
    await button(page, "Copy").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toBe(ANSWER);

    const pressed = page.getByRole("button", { name: "Not helpful", pressed: true });
    await button(page, "Not helpful").click();
    await pressed.waitFor();
    await reloadAndOpen(page);
    await pressed.click();
    await pressed.waitFor({ state: "detached" });

    const suggestion = page.locator(".chip").first();
    const question = await suggestion.innerText();
    await suggestion.click();
    await replies(page).nth(1).waitFor();
    expect(await page.locator(".shopper p").last().innerText()).toBe(question);
  });

  test("stop keeps the text so far, and before any text is no fault", async () => {
    stage.provider.play(pausingAdviser("First part. Second ", "").script);
    const page = await stage.chat();
    await ask(page, "magnesium");
    await page.getByText("First part.").waitFor();
    await button(page, "Stop").click();
    expect(await replies(page).innerText()).toBe("First part.");

    stage.provider.play(() => ({ text: [STILL_WRITING] }));
    await ask(page, "zinc");
    await button(page, "Stop").click();
    await page.locator(".calm", { hasText: "You stopped the answer." }).waitFor();
    await expectAccessible(page);
  });
});
