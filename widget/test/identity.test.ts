import { addSigner, describeBrowser } from "@askshelf/testkit";
import { beforeAll, expect, test } from "vitest";
import { askAndWait, button, input, openChat, replies, sessionOf } from "./shopper.ts";
import { CHAT, useStage } from "./stage.ts";

const PATIENTLY = { timeout: 20_000 };

describeBrowser("a customer who signs in", () => {
  const stage = useStage();
  let sign;
  beforeAll(async () => {
    sign = await addSigner(stage.server, "acme");
  });

  const identify = async (page, subject) =>
    page.evaluate(`${CHAT}.identify("${await sign(subject)}")`);
  const loaded = (page) => page.locator(".launcher").waitFor();
  const textOf = (page) => page.evaluate(`${CHAT}.shadowRoot.textContent`);

  async function newTab(page, subject?) {
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await loaded(tab);
    if (subject) await identify(tab, subject);
    return tab;
  }

  async function reloadAs(page, subject?) {
    await page.reload();
    await loaded(page);
    if (subject) await identify(page, subject);
    await openChat(page);
  }

  const authorOf = async (text) =>
    (
      await stage.server.installation.query(
        `select v.subject from messages m
        join conversations c on c.id = m.conversation_id
        join visitors v on v.id = c.visitor_id
        where m.text = $1`,
        [text],
      )
    ).map(({ subject }) => subject);

  test("keeps the conversation of their tab, which a page without them does not show", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium for Ann");
    await reloadAs(page, "ann");
    await replies(page).waitFor();
    expect(await authorOf("magnesium for Ann")).toEqual(["ann"]);

    await input(page).fill("Ann's draft");
    await reloadAs(page);
    await page.locator(".welcome").waitFor();
    expect(await textOf(page)).not.toContain("Ann");
    expect(await input(page).inputValue()).toBe("");

    await reloadAs(page, "ann");
    await page.getByText("magnesium for Ann").waitFor();
  });

  test("does not get a guest's conversation from another tab, even after looking at it", async () => {
    const page = await stage.chat();
    await askAndWait(page, "magnesium for a guest");
    const tab = await newTab(page);
    await openChat(tab);
    await replies(tab).waitFor();
    await identify(tab, "bea");
    for (const each of [page, tab]) await each.locator(".welcome").waitFor();
    expect(await authorOf("magnesium for a guest")).toEqual([null]);
  });

  test("after another shows nothing of them in any tab, draft, badge or list", async () => {
    const first = await stage.visit();
    await loaded(first);
    await first.evaluate(
      `${CHAT}.identify("${await sign("cy")}"); ${CHAT}.send("magnesium for Cy")`,
    );
    await replies(first).waitFor();
    expect(await authorOf("magnesium for Cy")).toEqual(["cy"]);
    await input(first).fill("Cy's draft");
    await stage.writeAsStaff(first, "Hello Cy");

    const closed = await newTab(first, "cy");
    await closed.evaluate(
      `addEventListener("askshelf:unread", (e) => { unread = e.detail.count })`,
    );
    await openChat(closed);
    await closed.getByText("Hello Cy").first().waitFor();
    // What an open chat shows in one tab is read in all of them.
    for (const tab of [first, closed]) await tab.evaluate(`${CHAT}.close()`);
    await stage.writeAsStaff(first, "Still there, Cy?");
    await expect.poll(() => closed.evaluate("window.unread"), PATIENTLY).toBe(1);
    const { token } = await sessionOf(first);

    // The second customer has not even opened the chat.
    const second = await newTab(first, "di");
    await expect.poll(() => closed.evaluate("unread"), PATIENTLY).toBe(0);
    await expect.poll(() => input(first).inputValue(), PATIENTLY).toBe("");
    const headers = { authorization: `Bearer ${token}` };
    expect((await fetch(`${stage.url}/v1/conversations`, { headers })).status).toBe(401);

    await openChat(second);
    await askAndWait(second, "magnesium for Di");
    await button(second, "Earlier conversations").click();
    await second.getByRole("button", { name: /magnesium for Di/ }).waitFor();
    for (const tab of [first, closed, second]) expect(await textOf(tab)).not.toContain("Cy");

    // The first tab's page was Cy's, but what is written there now is not.
    expect(await textOf(first)).not.toContain("for Di");
    await openChat(first);
    await askAndWait(first, "magnesium for whoever");
    expect(await authorOf("magnesium for whoever")).toEqual([null]);
  });

  test("is vouched for again when the token lapses, until the shop's login has ended", async () => {
    const page = await stage.chat();
    const lapse = () =>
      stage.server.installation.query("update visitor_tokens set expires_at = now()");
    await page.evaluate(`jwt = "${await sign("ed")}"; ${CHAT}.identify(async () => jwt)`);
    await askAndWait(page, "magnesium for Ed");
    await lapse();
    await askAndWait(page, "more magnesium");
    expect(await authorOf("more magnesium")).toEqual(["ed"]);

    await page.evaluate("jwt = null");
    await lapse();
    await page.evaluate(`${CHAT}.send("magnesium afterwards")`);
    expect(await authorOf("magnesium afterwards")).toEqual([null]);
    expect(await textOf(page)).not.toContain("for Ed");
  });

  test("and out leaves no draft in a tab that has no conversation", async () => {
    const page = await stage.chat();
    await identify(page, "flo");
    await input(page).fill("Flo's draft");
    await (await newTab(page)).evaluate(`${CHAT}.identify(null)`);
    await expect.poll(() => input(page).inputValue(), PATIENTLY).toBe("");
  });
});
