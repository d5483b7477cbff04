import { describeBrowser } from "@askshelf/testkit";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { ANSWER, askAndWait, input, replies, useStage } from "./stage.ts";

const CHAT = 'document.querySelector("askshelf-chat")';

describeBrowser("on the shop's page", () => {
  const stage = useStage();
  const tag = (query = "?shop=acme") =>
    `<script src="${stage.server.url}/widget.js${query}"></script>`;

  test("until it is opened there is no request, storage or cookie", async () => {
    const requested: string[] = [];
    const page = await stage.visit({
      prepare: (page) => page.on("request", (request) => requested.push(request.url())),
    });
    await page.locator(".launcher").waitFor();
    await page.waitForLoadState("networkidle");
    const { url } = stage.server;
    expect(requested.filter((address) => address.startsWith(url))).toEqual([`${url}/widget.js`]);
    expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  });

  test("a tag in the head, with the shop in its address and pasted twice, mounts once", async () => {
    const page = await stage.chat({ html: `${tag()}${tag()}<body>` });
    expect(await page.locator("askshelf-chat").count()).toBe(1);
  });

  test("an inline chat sits in the page and takes no focus", async () => {
    const html = `<main><askshelf-chat shop="acme" mode="inline"></askshelf-chat></main>${tag("")}`;
    const page = await stage.visit({ html });
    await page.getByText("Welcome to Acme.").waitFor();
    expect(await page.evaluate("document.activeElement.tagName")).toBe("BODY");
    expect(await page.locator(".launcher").isVisible()).toBe(false);
    expect(await page.locator("main").boundingBox()).toMatchObject({ height: 640 });
    await askAndWait(page, "magnesium");
  });

  test("a theme's root font size and broad rules change nothing", async () => {
    const look = (page: Page) => page.locator(".welcome").screenshot();
    const theme = `<style>html { font-size: 62.5% } button, p { display: none }
      * { font: italic 30px/3 serif !important; color: red !important; letter-spacing: 4px }</style>`;
    const plain = await look(await stage.chat());
    const themed = await look(await stage.chat({ html: `${theme}<body>${tag()}` }));
    expect(themed.equals(plain)).toBe(true);
  });

  test("it works under a strict CSP, with no localStorage and no randomUUID", async () => {
    const { url } = stage.server;
    const policy = `default-src 'none'; script-src ${url}; connect-src ${url}; require-trusted-types-for 'script'`;
    const page = await stage.chat({
      headers: { "content-security-policy": policy },
      prepare: (page) =>
        page.addInitScript(`delete Crypto.prototype.randomUUID;
          Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } });`),
    });
    await askAndWait(page, "magnesium");
    await askAndWait(page, "zinc");
    expect(await replies(page).count()).toBe(2);
    const color = await page
      .locator(".avatar")
      .evaluate((avatar) => getComputedStyle(avatar).backgroundColor);
    expect(color).toBe("rgb(31, 111, 84)");
  });

  test("the Enter that confirms Pinyin sends nothing", async () => {
    const page = await stage.chat();
    await input(page).fill("jiaoyuan");
    await input(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await input(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    expect(await input(page).inputValue()).toBe("jiaoyuan");
    expect(await page.locator(".shopper").count()).toBe(0);
  });

  test("the keyboard alone opens, asks and closes, and fires none of the page's shortcuts", async () => {
    const shortcuts = `<script>addEventListener("keydown", (e) => e.key === "s" && e.preventDefault())</script>`;
    const page = await stage.visit({ html: `<body>${shortcuts}${tag()}` });
    await page.locator(".launcher").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.locator("textarea:focus").waitFor();
    await page.keyboard.type("magnesium\n");
    await replies(page).waitFor();
    expect(await page.locator(".shopper p").innerText()).toBe("magnesium");
    await page.keyboard.press("Escape");
    await page.locator(".launcher:focus").waitFor();
    expect(await page.getByRole("dialog").isVisible()).toBe(false);
  });

  test("the conversation stays when a router replaces the body", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium");
    await page.evaluate('document.body.replaceWith(document.createElement("body"))');
    expect(await replies(page).isVisible()).toBe(true);
  });

  test("methods drive it and events report it, with no loop from reset in ready", async () => {
    const listen = `<script>seen = [];
      for (const name of ["ready", "open", "message", "close"])
        addEventListener("askshelf:" + name, (event) => seen.push(event.detail?.message.text ?? name));
      addEventListener("askshelf:ready", () => ${CHAT}.reset());</script>`;
    const page = await stage.visit({ html: `<body>${listen}${tag()}` });
    const posted = page.waitForRequest("**/messages");
    await page.evaluate(`${CHAT}.setPage({ title: "Magnesium" }); ${CHAT}.send("Is it vegan?")`);
    await page.evaluate(`${CHAT}.close()`);
    expect(await page.evaluate("seen")).toEqual(["ready", "open", "Is it vegan?", ANSWER, "close"]);
    expect((await posted).postDataJSON().page).toEqual({
      url: page.url(),
      title: "Magnesium",
      locale: "en",
    });
  });

  test("signing out leaves nothing of the conversation", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium");
    await input(page).fill("A private draft");
    await page.evaluate(`${CHAT}.identify(null)`);
    await page.getByText("Welcome to Acme.").waitFor();
    expect(await input(page).inputValue()).toBe("");
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });
});
