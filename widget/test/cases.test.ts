// Cases and confirmations, as the shopper and staff see them.
import { randomUUID } from "node:crypto";
import { text as textOf } from "node:stream/consumers";
import { addStaff, describeBrowser, Shopper, Staffer, serveLocally } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { calling, HOSTILE } from "./catalog.ts";
import { rows, SOON, sees } from "./desk.ts";
import { ask, askAndWait, button, expectAccessible, openChat, setHidden } from "./shopper.ts";
import { PHONE, useStage } from "./stage.ts";

const COMPLAINT = `My refund is late ${HOSTILE}`;
const OPENS_CASE = calling("open_case", { kind: "complaint", topic: "refund" }, "I am sorry.");
const PROPOSES = calling("cancel_order", { number: HOSTILE }, "Please confirm.");

const RETURN = `name: return
title: { en: Return, zh: 退货 }
initial: asked
review: review
states:
  asked:
    label: { en: Checking, zh: 核对中 }
    entry: [{ action: call_tool, tool: history, next: checked }]
  refunding:
    label: { en: Refunding, zh: 退款中 }
    entry: [{ action: call_tool, tool: history }]
  review: { label: { en: In review, zh: 复核中 } }
  done: { label: { en: Finished, zh: 已完成 }, final: true }
transitions:
  - { trigger: checked, from: asked, to: refunding }
  - { trigger: finish, from: "*", to: done, by: [staff], label: { en: Finish, zh: 完成 } }
`;

/** Lets each request reach the server, and loses its answer. */
const loseAnswers = (page, address) =>
  page.route(address, async (route) => {
    await route.fetch();
    await route.abort();
  });
const texts = (locator) => expect.poll(() => locator.allTextContents(), SOON);

describeBrowser("cases", () => {
  const stage = useStage({ env: { ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" } });
  const query = (...given) => stage.server.installation.query(...given);
  const shop = { calls: [], answer: undefined };
  let service, mei, tom;

  const newestCase = async () => (await tom.call("/shops/acme/cases")).cases[0];
  const fire = async (trigger) =>
    tom.call(`/cases/${(await newestCase()).id}/triggers`, { id: randomUUID(), trigger });

  async function complain() {
    stage.provider.play(OPENS_CASE);
    const shopper = await Shopper.arrive(stage.url, "acme");
    await shopper.ask(COMPLAINT);
    return shopper;
  }

  async function atDesk(address = "", options = {}) {
    const localStorage = [{ name: `askshelf-staff@${stage.url}`, value: mei.token }];
    const storageState = { cookies: [], origins: [{ origin: stage.url, localStorage }] };
    const viewport = { width: 1300, height: 800 };
    const page = await stage.visit({ html: "", storageState, viewport, ...options });
    await page.goto(`${stage.url}/inbox?shop=acme${address}`);
    return page;
  }

  beforeAll(async () => {
    service = await serveLocally(async (request, response) => {
      shop.calls.push(JSON.parse(await textOf(request)).input);
      await shop.answer(response);
    });
    mei = new Staffer(stage.url, await addStaff(stage.server, "mei", "acme", "support"));
    tom = new Staffer(stage.url, await addStaff(stage.server, "tom", "acme", "owner"));
    const tool = { description: "Of the shop.", url: service.url, needsSignIn: false, retries: 0 };
    await tom.call("/shops/acme/tools", {
      ...tool,
      name: "cancel_order",
      title: { en: "Cancel your order", zh: "取消订单" },
      changes: true,
      timeoutMs: 10_000,
      parameters: { type: "object", properties: { number: { type: "string" } } },
      labels: { number: { en: "Order number", zh: "订单号" } },
    });
    // Its name is also the key of a button's label.
    await tom.call("/shops/acme/tools", {
      ...tool,
      name: "history",
      title: "Order history",
      changes: false,
      timeoutMs: 10_000,
      response: {
        type: "object",
        properties: { last_order: { type: "string" }, paid: { type: "boolean" } },
      },
    });
    // Longer than an owner may set: a call is held open while a slow browser reloads.
    await query(`update shop_tools
      set contract = replace(contract::text, '"timeoutMs":10000', '"timeoutMs":60000')::json`);
    await tom.call("/shops/acme/workflows", { yaml: RETURN });
  });
  beforeEach(async () => {
    shop.calls = [];
    shop.answer = (response) => response.end("{}");
    await query("delete from conversations");
    await query("delete from case_numbers");
    await query("update user_roles set available = false");
  });
  afterAll(() => service?.close());

  test("the shopper's card follows staff and timers, in each tab and on a later visit", async () => {
    stage.provider.play(OPENS_CASE);
    const page = await stage.chat();
    const steps = (tab) => texts(tab.locator(".case-steps span"));
    await askAndWait(page, COMPLAINT);
    await steps(page).toEqual(["Received", "Passed to our team"]);
    await texts(page.locator(".case-title > *")).toEqual(["Complaint", "Case 1"]);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await openChat(other);
    await steps(other).toHaveLength(2);
    await query("update cases set due_at = now()");
    for (const tab of [page, other])
      await steps(tab).toEqual(["Received", "Passed to our team", "Passed to a supervisor"]);
    expect(await page.locator(".system + .live-card:last-child").count()).toBe(1);
    await other.close();

    // Long after any other notice would have stopped pages from listening.
    await query("update messages set created_at = now() - interval '10 days'");
    await page.reload();
    await openChat(page);
    await steps(page).toHaveLength(3);
    const later = await page.context().newPage();
    const address = page.url();
    await page.close();
    await fire("resolve");
    await later.goto(address);
    await button(later, "Ask Acme, 1 unread").click();
    await button(later, "It is not solved").waitFor();
    await expectAccessible(later);

    await loseAnswers(later, "**/triggers?*");
    await button(later, "It is not solved").dblclick();
    await steps(later).toHaveLength(5);
    await later.unrouteAll({ behavior: "wait" });
    const { events } = await tom.call(`/cases/${(await newestCase()).id}`);
    expect(events.filter(({ trigger }) => trigger === "reopen")).toMatchObject([{ type: "moved" }]);
    await button(later, "Earlier conversations").click();
    await sees(later, "Complaint · Passed to a supervisor");
  });

  test("a press on a case that has moved on says so, and shows where it stands", async () => {
    stage.provider.play(OPENS_CASE);
    const page = await stage.chat({ ...PHONE, lang: "zh" });
    await askAndWait(page, "退款还没到");
    await fire("resolve");
    await page.route("**/triggers?*", (route) => fire("close").then(() => route.continue()));
    await button(page, "还没有解决").click();
    await page.getByRole("alert").getByText("该操作未能执行").waitFor();
    await texts(page.locator(".case-steps [aria-current] span")).toEqual(["已结束"]);
    expect(await page.locator(".live-card button").count()).toBe(0);
  });

  test("a change runs once, only when confirmed, and each ending is told as it is", async () => {
    const page = await stage.chat();
    const card = page.locator(".live-card").last();
    const says = (words) => card.getByRole("status").getByText(words).waitFor();
    async function propose() {
      stage.provider.play(PROPOSES);
      await askAndWait(page, "Cancel my order");
      await says("Nothing happens until you confirm.");
    }

    await propose();
    await texts(card.locator("h3, dt, dd")).toEqual(["Cancel your order", "Order number", HOSTILE]);
    await expectAccessible(page);
    await propose();
    await page.locator(".live-card").first().getByText("This request has lapsed").waitFor();
    await button(page, "Not now").click();
    await says("You declined.");
    expect(shop.calls).toEqual([]);

    await propose();
    let finish;
    shop.answer = (response) => {
      finish = () => response.end("{}");
    };
    await button(page, "Confirm").dblclick();
    await expect.poll(() => finish, SOON).toBeDefined();
    await page.reload();
    await openChat(page);
    await says("Confirmed. Waiting for the shop");
    finish();
    await says("Done.");

    await propose();
    shop.answer = (response) => response.destroy();
    await loseAnswers(page, "**/proposals/*");
    await button(page, "Confirm").click();
    await sees(page, "We could not tell whether your answer arrived.");
    // Reads fail until the second press, or one could show the outcome and take the button away.
    let isPressed = false;
    await page.route("**/proposals/*", (route) => {
      isPressed ||= route.request().method() === "POST";
      return isPressed ? route.continue() : route.abort();
    });
    await button(page, "Confirm").click();
    await says("this may or may not have happened");
    await page.unrouteAll({ behavior: "wait" });
    expect(shop.calls).toEqual([{ number: HOSTILE }, { number: HOSTILE }]);
    expect(await card.getByRole("alert").count()).toBe(0);
    await expectAccessible(page);

    stage.provider.play(calling("history", {}, "Here it is."));
    const called = new Promise((resolve) => {
      shop.answer = resolve;
    });
    await ask(page, "What did I order?");
    await page.locator(".live").getByText("Working on it").waitFor();
    // Or the rest of this turn could take the next test's script.
    (await called).end("{}");
    await sees(page, "Here it is.");
  });

  test("staff are told of a case, work on it, and lose nothing to a colleague or the network", async () => {
    const listen = `window.notices = [];
      window.Notification = class {
        static permission = "granted";
        constructor(title) { notices.push(title) }
      }`;
    const page = await atDesk("", { prepare: (page) => page.addInitScript(listen) });
    const status = () => texts(page.locator(".case .status"));
    await button(page, "Cases").click();
    await page.getByRole("switch", { checked: false }).click();
    await page.getByRole("switch", { checked: true }).waitFor();
    await setHidden(page, true);
    await complain();
    await expect.poll(() => page.title(), SOON).toMatch(/^\(1\) /);
    expect(await page.evaluate("notices")).toEqual(["A case has been assigned to you"]);
    await texts(rows(page).locator(".line > *")).toEqual([
      "Case 1 · Refund",
      expect.stringMatching(/^23h 59m left/),
      COMPLAINT,
      "New",
      "Passed to our team",
      "support · You",
    ]);

    await setHidden(page, false);
    await page.keyboard.press("j");
    await status().toEqual(["Passed to our team"]);
    await expect.poll(() => page.title(), SOON).toMatch(/^Inbox/);
    await expectAccessible(page);

    // Resolving is allowed after an escalation too, so only `from` can stop it.
    const note = page.getByLabel("Note for the history");
    await note.fill("Refund sent");
    await page.route("**/triggers", (route) => fire("escalate").then(() => route.continue()), {
      times: 1,
    });
    await button(page, "Mark as resolved").click();
    await sees(page, "Nothing was done: the case has changed");
    await status().toEqual(["Passed to a supervisor"]);
    await sees(page, "You have no open cases.");
    expect(await note.inputValue()).toBe("Refund sent");

    await button(page, "Take it").click();
    await button(page, "Give to…").click();
    await page.getByRole("button", { name: /^tom.*Not available/ }).click();
    await button(page, "Take it").waitFor();
    await button(page, "Mark as resolved").dblclick();
    await status().toEqual(["Marked as resolved"]);
    await page.getByRole("button", { name: /^Show all/ }).click();
    await texts(page.locator(".case-history :is(span, blockquote)")).toEqual([
      "mei moved it to “Marked as resolved”",
      "Refund sent",
      "mei assigned it to tom (supervisor team)",
      "mei took it",
      "mei tried “resolve”, which was refused",
      "The rules put it in the queue of the supervisor team",
      "tom moved it to “Passed to a supervisor”",
      "The rules assigned it to mei (support team)",
      "The rules moved it to “Passed to our team”",
      "Opened from the shopper's message",
      COMPLAINT,
    ]);
    expect(await page.evaluate("notices.length")).toBe(1);
  });

  test("on a phone in Chinese, staff open a case, and read what its tools answered", async () => {
    const shopper = await complain();
    const page = await atDesk(`&lang=zh&conversation=${shopper.conversationId}`, PHONE);
    await button(page, "工单 1 · 已转交客服团队").click();
    shop.answer = (response) =>
      shop.calls.length === 1
        ? response.end(JSON.stringify({ last_order: HOSTILE, paid: true }))
        : response.writeHead(500).end();
    await button(page, "新建工单").click();
    await page.getByLabel("工单类型").selectOption("退货");
    await page.getByLabel("类别").selectOption("配送");
    await page.getByLabel("订单号").fill("A1");
    await expectAccessible(page);
    await page.keyboard.press("Enter");

    await texts(page.locator(".case .status")).toEqual(["复核中"]);
    await sees(page, "A1（未核实）");
    await texts(page.locator(".case-history p > span")).toEqual([
      "因有步骤失败，状态改为“复核中”",
      "失败：调用工具“history”",
      "已开始：调用工具“history”",
      "系统 将状态改为“退款中”",
      "已完成：调用工具“history”",
      "已开始：调用工具“history”",
    ]);
    await texts(page.locator(".result li")).toEqual([`last order: ${HOSTILE}`, "paid: 是"]);
    await texts(page.locator(".reason")).toEqual([expect.stringContaining("500")]);
    await expectAccessible(page);

    await page.locator(".other-cases a").click();
    await sees(page, "工单 1 · 投诉");
    await page.goBack();
    await button(page, "完成").click();
    await texts(page.locator(".case .status")).toEqual(["已完成"]);

    await query(`insert into cases (shop_id, number, conversation_id, version_id, state, topic, summary)
      select shop_id, 10 + n, conversation_id, version_id, state, topic, summary
      from cases, generate_series(1, 31) n where number = 1`);
    await button(page, "返回列表").click();
    await page.getByRole("button", { name: /^工单/ }).click();
    await button(page, "未分配 32").click();
    await button(page, "显示更多").click();
    await expect.poll(() => rows(page).count(), SOON).toBe(32);
    await button(page, "已结束").click();
    await texts(rows(page).locator("b")).toEqual(["工单 2 · 配送"]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
  });
});
