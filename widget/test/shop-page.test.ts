import { describeBrowser } from "@askshelf/testkit";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { SOON } from "./desk.ts";
import { askAndWait, button, expectAccessible, input, openChat, replies } from "./shopper.ts";
import { CHAT, PHONE, useStage } from "./stage.ts";

describeBrowser("on the shop's page", () => {
  const stage = useStage();
  const { tag } = stage;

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
    expect(await page.evaluate("sessionStorage.length")).toBe(0);
    await expectAccessible(page);

    await openChat(page);
    await askAndWait(page, "magnesium");
    const scripts = requested.filter((address) => address.endsWith(".js"));
    expect(scripts).toEqual([`${url}/widget.js`, expect.stringContaining("/chunks/chat-en-")]);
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

  test("the page neither shifts nor changes", async () => {
    const page = await stage.visit({ html: "<main><h1>Shop</h1><button>Buy</button></main>" });
    const before = await page.locator("main").screenshot();
    await page.addScriptTag({ url: `${stage.url}/widget.js?shop=acme` });
    await openChat(page);
    await page.locator(".welcome").waitFor();
    await button(page, "Close chat").last().click();
    expect((await page.locator("main").screenshot()).equals(before)).toBe(true);
    expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(720);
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
    const reached = new Set<string>();
    for (let presses = 0; presses < 14; presses++) {
      await page.keyboard.press("Shift+Tab");
      const name = `${CHAT}.shadowRoot.activeElement?.ariaLabel`;
      reached.add(await page.evaluate(name));
      if (reached.has("New conversation")) break;
    }
    expect([...reached]).toEqual(
      expect.arrayContaining([
        "Helpful",
        "Copy",
        "View product: Magnesium Glycinate",
        "Close chat",
      ]),
    );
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

  test("the phone's keyboard leaves the input and the last message in view", async () => {
    stage.provider.play(() => ({ text: `${"A line.\n\n".repeat(20)}The end.` }));
    const page = await stage.chat(PHONE);
    await askAndWait(page, "Hello");
    // As on iOS: only the visual viewport shrinks.
    await page.evaluate(`Object.defineProperty(visualViewport, "height", { value: 380 });
      visualViewport.dispatchEvent(new Event("resize"))`);
    for (const element of [input(page), replies(page).getByText("The end.")]) {
      const bottom = () => element.evaluate((node) => node.getBoundingClientRect().bottom);
      await expect.poll(bottom, SOON).toBeLessThan(380);
      expect(await bottom()).toBeGreaterThan(64);
    }
    // Below 16px, iOS zooms in on focus.
    expect(await input(page).evaluate((node) => getComputedStyle(node).fontSize)).toBe("16px");
  });

  test("the launcher can move aside or under a banner, or give way to the shop's button", async () => {
    const style = `<style>:root { --askshelf-offset-x: 8px; --askshelf-offset-y: 100px; --askshelf-z-index: 5 }</style>`;
    const moved = await stage.visit({ html: style + tag("?shop=acme&side=left") });
    const launcher = moved.locator(".launcher");
    expect(await launcher.boundingBox()).toMatchObject({ x: 8, y: 720 - 100 - 56 });
    expect(await launcher.evaluate((node) => getComputedStyle(node).zIndex)).toBe("5");

    const own = `<button onclick='${CHAT}.open()'>Help</button>`;
    const page = await stage.visit({ html: own + tag("?shop=acme&launcher=none") });
    await button(page, "Help").click();
    await page.locator(".welcome").waitFor();
    expect(await page.locator(".launcher").isVisible()).toBe(false);
  });

  test("without custom elements and shadow DOM it loads the polyfill, and styles only itself", async () => {
    const page = await stage.chat({
      prepare: (page) =>
        page.addInitScript(`delete window.customElements; delete Element.prototype.attachShadow;
          delete Node.prototype.getRootNode`),
    });
    await askAndWait(page, "magnesium");
    expect(await page.evaluate("ShadyDOM.inUse")).toBe(true);
    expect(await page.locator(".panel").boundingBox()).toMatchObject({ width: 408 });
    expect(await page.evaluate("getComputedStyle(document.body).margin")).toBe("8px");
  });
});
