import { randomUUID } from "node:crypto";
import {
  addSigner,
  addStaff,
  describeBrowser,
  eventsOf,
  type LocalServer,
  launchBrowser,
  logIn,
  type RunningServer,
  readUntil,
  Shopper,
  Staffer,
  servePage,
  startAskshelf,
} from "@askshelf/testkit";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { CATALOG, CHINESE_CATALOG, HOSTILE } from "./catalog.ts";
import { composer, newPage, rows, SOON, sees, signIn, spoken, view, write } from "./desk.ts";
import { button, expectAccessible, setHidden } from "./shopper.ts";
import { CHAT, PHONE } from "./stage.ts";

let browser: Browser;
let server: RunningServer;
let backOffice: LocalServer;
let mei: Staffer;
let tom: Staffer;

async function request(text = "Where is my order?", shop = "acme", page?: object) {
  const shopper = await Shopper.arrive(server.url, shop);
  const body = { id: randomUUID(), text, page };
  await (await shopper.request(`${shopper.path}/messages`, { body })).text();
  await shopper.request(`${shopper.path}/handoff`, { body: {} });
  return shopper;
}

/** Mei's inbox, with the shopper's conversation open if there is one. */
async function atDesk(shopper?: Shopper, options?: BrowserContextOptions, script?: string) {
  const localStorage = [{ name: `askshelf-staff@${server.url}`, value: mei.token }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const page = await newPage(browser, { storageState, ...options });
  if (script) await page.addInitScript(script);
  const query = shopper ? `?shop=acme&conversation=${shopper.conversationId}` : "";
  await page.goto(`${server.url}/inbox${query}`);
  await page
    .locator(shopper ? ".composer" : ".row, .list .placeholder")
    .first()
    .waitFor();
  return page;
}

const fromStaff = async (shopper: Shopper) =>
  (await shopper.conversation()).messages.filter(({ role }) => role === "staff");
const textsFromStaff = async (shopper: Shopper) =>
  (await fromStaff(shopper)).map(({ text }) => text);
const expectDraft = (page: Page, text: string) =>
  expect.poll(() => composer(page).inputValue(), SOON).toBe(text);

describeBrowser("the inbox", () => {
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), startAskshelf()]);
    backOffice = await servePage(
      () => `<!doctype html><html lang="en"><title>Orders</title>
        <script src="${server.url}/widget.js"></script>
        <askshelf-chat mode="inbox" shop="acme"></askshelf-chat>`,
    );
    await server.addShop("acme", { origin: backOffice.url, csv: CATALOG });
    await server.addShop("herbs", { locale: "zh", currency: "CNY", csv: CHINESE_CATALOG });
    await addStaff(server, "mei", "acme", "support");
    mei = new Staffer(server.url, await addStaff(server, "mei", "herbs", "support"));
    tom = new Staffer(server.url, await addStaff(server, "tom", "acme", "support"));
  });
  beforeEach(async () => {
    await server.installation.query("delete from conversations");
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), backOffice?.close(), server?.stop()]);
  });

  test("is served under a strict policy", async () => {
    const { headers } = await fetch(`${server.url}/inbox`);
    expect(headers.get("content-security-policy")).toMatch(
      /default-src 'none'.*frame-ancestors 'none'/,
    );
    expect(headers.get("content-security-policy")).not.toContain("unsafe");
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  });

  test("moves an emergency to the top, tags it, and shows what the shopper was told", async () => {
    await request();
    const shopper = await request("Can I talk to someone?");
    const page = await atDesk();
    await shopper.ask("I have chest pain and can't breathe");
    const first = rows(page).first();
    await first.getByText("Emergency").waitFor();
    expect(await rows(page).last().innerText()).not.toContain("Emergency");

    await first.click();
    await sees(page, "The shopper was told to get medical help");
    await expectAccessible(page);

    const tag = page.locator(".standing").getByText("Emergency");
    await shopper.request(`${shopper.path}/handoff`, { body: {}, method: "DELETE" });
    // The AI answers the open message with the notice too.
    await page.locator(".emergency-notice").nth(1).waitFor();
    await tag.waitFor();
    await button(page, "Mark as dealt with").click();
    await tag.waitFor({ state: "detached" });
  });

  test("returns to sign-in when the session is revoked, and keeps the draft and the place", async () => {
    await addStaff(server, "ann", "acme", "support");
    const shopper = await request();
    const page = await newPage(browser);
    await page.goto(`${server.url}/inbox?shop=acme&conversation=${shopper.conversationId}`);
    await signIn(page, "ann", "not the password");
    await sees(page, "The username or password is wrong.");
    await expectAccessible(page);
    await signIn(page, "ann");
    await composer(page).fill("Half a thought");

    await server.installation.succeed(["user", "revoke", "ann"]);
    await sees(page, "Your session has ended.");
    expect(await page.getByText("Where is my order?").count()).toBe(0);
    await signIn(page, "ann");
    await expectDraft(page, "Half a thought");

    await button(page, "Settings").click();
    await button(page, "Sign out").click();
    await button(page, "Sign in").waitFor();
    expect(await page.evaluate("localStorage.length + sessionStorage.length")).toBe(0);
  });

  test("takes a back office's token, renews it, and leaves its address and storage alone", async () => {
    await request();
    const tokens = [(await (await logIn(server, "tom")).json()).token, tom.token];
    const page = await newPage(browser);
    await page.goto(backOffice.url);
    await page.evaluate(
      `window.tokens = ${JSON.stringify(tokens)}; ${CHAT}.identify(async () => tokens.shift())`,
    );
    await rows(page).click();
    await composer(page).fill("One moment");
    await expect.poll(() => page.title(), SOON).toBe("(1) Orders");

    await new Staffer(server.url, tokens[0]).call("/logout", {});
    await page.waitForFunction("tokens.length === 0");
    await expectDraft(page, "One moment");
    await composer(page).press("Enter");
    await expect.poll(() => page.title(), SOON).toBe("Orders");
    expect(page.url()).toBe(`${backOffice.url}/`);
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });

  test("announces a request once in a hidden tab, without its text, and can be muted", async () => {
    const listen = `window.tones = 0; window.notices = [];
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) };
      window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (Notification.permission = "granted");
        constructor(title, { body }) { notices.push(title + ": " + body) }
      }`;
    const page = await atDesk(undefined, {}, listen);
    await button(page, "Turn on notifications").click();
    await button(page, "Turn sound on").waitFor({ state: "detached" });
    await setHidden(page, true);

    const shopper = await request("My secret ailment");
    await expect.poll(() => page.title(), SOON).toMatch(/^\(1\) Inbox/);
    await shopper.ask("Anyone?");
    await page.getByRole("img", { name: "2 unread" }).waitFor();
    expect(await page.evaluate("[tones, notices]")).toEqual([2, ["A shopper is waiting: acme"]]);

    await button(page, "Sound for new requests").click();
    await request();
    await expect.poll(() => page.title(), SOON).toMatch(/^\(2\) Inbox/);
    expect(await page.evaluate("[tones, notices.length]")).toEqual([2, 2]);

    await setHidden(page, false);
    await rows(page).first().click();
    await page.getByRole("img", { name: "2 unread" }).waitFor({ state: "detached" });
  });

  test("searches, pages, switches shop, and follows Back", async () => {
    const shopper = await request("Is the rhubarb tart vegan?");
    await server.installation.query(
      `insert into conversations (id, shop_id, visitor_id, locale, last_event, updated_at)
      select gen_random_uuid(), shop_id, visitor_id, locale, 1, now() from conversations, generate_series(1, 32)`,
    );
    await request("胶原蛋白怎么吃？", "herbs");
    const page = await atDesk();
    await view(page, "All").click();
    await expect.poll(() => rows(page).count(), SOON).toBe(30);
    await button(page, "Show more").click();
    await expect.poll(() => rows(page).count(), SOON).toBe(33);
    await page.getByRole("searchbox").fill("rhubarb");
    await expect.poll(() => rows(page).count(), SOON).toBe(1);
    await rows(page).click();
    expect(new URL(page.url()).search).toBe(`?shop=acme&conversation=${shopper.conversationId}`);

    await page.getByRole("combobox", { name: "Shop" }).selectOption("herbs");
    await sees(page, "胶原蛋白怎么吃？");
    await page.goBack();
    await expect.poll(() => spoken(page), SOON).toEqual(["Is the rhubarb tart vegan?"]);
    expect((await shopper.request("/v1/me", { method: "DELETE", body: {} })).ok).toBe(true);
    await sees(page, "This conversation is gone");
    expect(await spoken(page)).toEqual([]);
  });

  test("shows what people and catalogs wrote as text", async () => {
    const text = `${HOSTILE} **zinc** [here](javascript:alert(1))`;
    const shopper = await request(text, "acme", { url: "javascript:alert(1)", title: HOSTILE });
    const path = `/conversations/${shopper.conversationId}`;
    await tom.call(`${path}/notes`, { id: randomUUID(), text });
    await tom.call(`${path}/messages`, { id: randomUUID(), text, productIds: ["zinc"] });
    await server.installation.query("update messages set text = $1 where role = 'assistant'", [
      text,
    ]);

    const page = await atDesk(shopper);
    expect(await spoken(page)).toEqual([text, text]);
    expect(await page.locator(".note .bubble").textContent()).toBe(text);
    expect(await page.locator(".prose strong").textContent()).toBe("zinc");
    await sees(page, `Zinc ${HOSTILE}`);
    expect(await page.locator(".details").textContent()).toContain("javascript:alert(1)");
    expect(await page.locator('img[src=x], a:not([href^="http"])').count()).toBe(0);
  });

  test("shows who the shopper is, and sends a card with its warning, then ends and is rated", async () => {
    const sign = await addSigner(server, "acme");
    const shopper = new Shopper(server.url);
    const identity = await sign("c-17", { name: "Ada", tier: "gold" });
    const arrival = await shopper.request("/v1/shops/acme/visitors", { body: { identity } });
    shopper.token = (await arrival.json()).token;
    await shopper.startAnother();
    const body = {
      id: randomUUID(),
      text: "I am allergic to oats.",
      page: { url: "https://shop.example/a" },
    };
    await (await shopper.request(`${shopper.path}/messages`, { body })).text();

    const page = await atDesk(shopper);
    await sees(page, "Replying takes the conversation over from the AI.");
    expect(await page.locator(".details").innerText()).toMatch(
      /Allergy oats.*allergic to oats.*Cases.*c-17.*gold/s,
    );
    await page.getByRole("link", { name: "https://shop.example/a" }).waitFor();
    await button(page, "Add a product card").click();
    await page.keyboard.type("oats");
    await page.locator(".choice").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await page.locator(".entry.staff .warning.conflict").waitFor();
    expect((await fromStaff(shopper))[0].cards.map(({ id }) => id)).toEqual(["oats"]);
    await expectAccessible(page);

    await button(page, "End service").click();
    await page.keyboard.press("Enter");
    await sees(page, "The chat with our team has ended.");
    await shopper.request(`${shopper.path}/service-rating`, {
      body: { score: 4, comment: "Kind" },
    });
    await page.getByRole("img", { name: "4 out of 5" }).waitFor();
  });

  test("works by keyboard, keeps notes from the shopper, and shows typing both ways", async () => {
    const shopper = await request();
    await request("And mine?");
    const events = eventsOf(await shopper.request(`${shopper.path}/events`));
    const page = await atDesk();
    await page.keyboard.press("j");
    await composer(page).waitFor();
    await page.keyboard.press("n");
    await page.keyboard.type("Check the courier");
    await expectAccessible(page);
    for (const key of ["Escape", "r"]) await page.keyboard.press(key);
    await expectDraft(page, "");
    await page.keyboard.type("nihao");
    await readUntil(events, ({ type }) => type === "typing");
    await events.return(undefined);
    for (const init of [{ isComposing: true }, { keyCode: 229 }]) {
      await composer(page).dispatchEvent("keydown", { key: "Enter", ...init });
    }

    for (const key of ["Escape", "j"]) await page.keyboard.press(key);
    await expect.poll(() => spoken(page), SOON).toEqual(["And mine?"]);
    await expectDraft(page, "");
    await page.keyboard.press("k");
    await expectDraft(page, "nihao");
    await page.keyboard.press("c");
    await sees(page, "mei claimed it");
    await shopper.request(`${shopper.path}/typing`, { body: {} });
    await sees(page, "The shopper is typing…");
    await expect.poll(() => page.locator("textarea:focus").count(), SOON).toBe(1);
    for (const key of ["Enter", "Escape", "n"]) await page.keyboard.press(key);
    await expectDraft(page, "Check the courier");
    await page.keyboard.press("Enter");
    await page.locator(".note:not(.outgoing)", { hasText: "Check the courier" }).waitFor();
    expect(await textsFromStaff(shopper)).toEqual(["nihao"]);
  });

  test("keeps a refused reply through a reload, and sends it after taking over", async () => {
    const shopper = await request();
    const page = await atDesk(shopper);
    await page.route(
      "**/messages",
      async (route) => {
        await tom.call(`/conversations/${shopper.conversationId}/claim`, {});
        await route.continue();
      },
      { times: 1 },
    );
    await write(page, "It left today");
    await sees(page, "Not sent. A colleague has this conversation.");
    await page.reload();
    await sees(page, "tom has it");
    await expectAccessible(page);
    await button(page, "Take over").click({ delay: 600 });
    await sees(page, "You have it");
    await button(page, "Try again").click();
    await expect.poll(() => textsFromStaff(shopper), SOON).toEqual(["It left today"]);

    await button(page, "Transfer").click();
    await button(page, "tom").click();
    await sees(page, "mei transferred it to tom");
  });

  test("adds, inserts, edits and deletes a saved reply, and only drafts a suggestion", async () => {
    const shopper = await request("Do you have magnesium?");
    const page = await atDesk(shopper);
    await composer(page).press("/");
    await button(page, "New saved reply").click();
    await page.getByLabel("Title").fill("Greeting");
    await page.getByLabel("Text").fill("Hello");
    await button(page, "Save").click();
    await button(page, "Edit Greeting").click();
    await page.getByLabel("Text").fill("Hello there!");
    await expectAccessible(page);
    await button(page, "Save").click();
    await sees(page, "Hello there!");
    await page.keyboard.type("gree");
    await page.keyboard.press("Enter");
    await expectDraft(page, "Hello there!");

    await button(page, "Suggest a reply").click();
    await sees(page, "Drafted by the AI.");
    expect(await composer(page).inputValue()).toMatch(/^Hello there!\n[^*]+$/);
    await button(page, "Remove Magnesium Glycinate").waitFor();
    expect(await fromStaff(shopper)).toEqual([]);

    for (const name of ["Saved replies", "Edit Greeting", "Delete", "Delete for everyone"]) {
      await button(page, name).click();
    }
    await sees(page, "No saved replies yet.");
  });

  test("goes from list to conversation to details on a phone, in Chinese, for a missed request", async () => {
    const shopper = await request();
    await server.installation.query("update conversations set waiting_until = now()");
    await expect.poll(async () => (await shopper.conversation()).state, SOON).toBe("ai");
    await shopper.request(`${shopper.path}/contact`, { body: { contact: "ada@example.com" } });
    const page = await atDesk(undefined, { ...PHONE, locale: "zh-CN" });
    await view(page, "未接").click();
    await rows(page).waitFor();
    await expect.poll(() => page.title(), SOON).toMatch(/^\(1\) /);
    await expectAccessible(page);
    await rows(page).click();
    await composer(page).waitFor();
    expect(await rows(page).isVisible()).toBe(false);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
    await expectAccessible(page);
    await button(page, "详情").click();
    await page.locator(".contact", { hasText: "ada@example.com" }).waitFor();
    for (const name of ["关闭", "标记为已处理", "返回列表"]) await button(page, name).click();
    await sees(page, "没有未接的请求。");
    await expect.poll(() => page.title(), SOON).not.toMatch(/^\(/);
  });
});
