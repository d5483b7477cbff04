import { describeBrowser } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { SOON } from "./desk.ts";
import { askAndWait, button, input, openChat } from "./shopper.ts";
import { ANSWER, CHAT, useStage } from "./stage.ts";

const jsonLd = (data: object) =>
  `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const product = (sku: string) => ({ "@type": "Product", offers: [{ sku }] });

describeBrowser("the page's scripts and data", () => {
  const stage = useStage();
  const { tag } = stage;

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

  test.each([
    ["a queued command", `<script>askshelf = [["open"]]</script>TAG`],
    [
      "a call on a new element",
      `TAG<script>const chat = document.createElement("askshelf-chat");
      chat.setAttribute("shop", "acme"); document.body.append(chat); chat.open()</script>`,
    ],
  ])("ready comes before the open of %s", async (_, html) => {
    const listen = `<script>seen = [];
      for (const name of ["ready", "open"]) addEventListener("askshelf:" + name, () => seen.push(name))</script>`;
    const page = await stage.visit({ html: `<body>${listen}${html.replace("TAG", tag())}` });
    await page.locator(".welcome").waitFor();
    expect(await page.evaluate("seen")).toEqual(["ready", "open"]);
  });

  test("signing out leaves nothing of the conversation", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium");
    await input(page).fill("A private draft");
    await page.evaluate(`${CHAT}.identify(null)`);
    await page.getByText("Welcome to Acme.").waitFor();
    expect(await input(page).inputValue()).toBe("");
    expect(await page.evaluate("localStorage.length + sessionStorage.length")).toBe(0);
  });

  test("commands wait for the script, and a card click is reported", async () => {
    const early = `<script>askshelf = [["send", "magnesium"]];
      addEventListener("askshelf:card-click", (event) => { clicked = event.detail.product.id });
      addEventListener("click", (event) => event.preventDefault())</script>`;
    const page = await stage.visit({ html: early + tag() });
    await page.getByRole("link", { name: "View product" }).click();
    expect(await page.evaluate("clicked")).toBe("magnesium");
    await page.evaluate('askshelf.push(["close"])');
    expect(await page.getByRole("dialog").isVisible()).toBe(false);
  });

  test("reset and signing out work on a closed chat without its code", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium");
    await page.reload();
    const stored = () => page.evaluate("Object.values(localStorage).join()");
    const requested: string[] = [];
    page.on("request", (request) => requested.push(request.url()));
    await page.evaluate(`${CHAT}.reset()`);
    expect(await stored()).toMatch(/^{"token":"[^"]+"}$/);
    await page.evaluate(`${CHAT}.identify(null)`);
    expect(await stored()).toBe("");
    await page.evaluate(`${CHAT}.identify("a.signed.identity")`);
    await expect.poll(() => requested, SOON).toEqual([`${stage.url}/v1/token`]);

    const started = page.waitForRequest("**/visitors");
    await openChat(page);
    expect((await started).postDataJSON()).toEqual({ identity: "a.signed.identity" });
  });

  test("it takes the owner's strings, and follows a page that changes its language", async () => {
    const page = await stage.chat();
    expect(await input(page).getAttribute("placeholder")).toBe("Ask Acme…");
    await page.keyboard.press("Escape");
    await page.evaluate('document.documentElement.lang = "zh-CN"');
    await button(page, "Ask Acme").click();
    await page.getByText("想找点什么？").waitFor();
  });

  test.each([
    ["JSON-LD", jsonLd({ "@graph": [{ "@type": "WebPage" }, product("MG1")] }), { sku: "MG1" }],
    [
      "microdata, past broken JSON-LD",
      `<script type="application/ld+json">{</script>
      <p itemscope itemtype="https://schema.org/Product"><b itemprop="productID">magnesium</b></p>`,
      { productId: "magnesium" },
    ],
    [
      "setPage, over the page's data",
      `${jsonLd(product("ZN1"))}<script>askshelf = [["setPage", { sku: "MG1" }]]</script>`,
      { sku: "MG1" },
    ],
    ["a listing, which names none", jsonLd([product("MG1"), product("ZN1")]), {}],
  ])("it knows the product from %s", async (_, html, ids) => {
    stage.provider.play(() => ({ text: ANSWER }));
    const page = await stage.chat({ html: html + tag() });
    const posted = page.waitForRequest("**/messages");
    await askAndWait(page, "Is this vegan?");
    const { productId, sku } = (await posted).postDataJSON().page;
    expect({ productId, sku }).toEqual(ids);
    const modelInput = JSON.stringify(stage.provider.requests[0]?.body.messages);
    expect(modelInput.includes("Magnesium Glycinate")).toBe(Object.keys(ids).length > 0);
  });

  test("it sends the canonical address, until a router leaves that behind", async () => {
    const canonical = "https://shop.example/products/magnesium";
    const page = await stage.chat({ html: `<link rel="canonical" href="${canonical}">${tag()}` });
    const addressSentFrom = async (path: string) => {
      const posted = page.waitForRequest("**/messages");
      await page.evaluate(`history.pushState(0, "", "${path}"); ${CHAT}.send("Is this vegan?")`);
      return (await posted).postDataJSON().page.url;
    };
    expect(await addressSentFrom("/collections/sleep/products/magnesium")).toBe(canonical);
    expect(await addressSentFrom("/products/zinc")).toBe(page.url());
  });
});
