import { fileURLToPath } from "node:url";
import { describeBrowser, type LocalServer, launchBrowser, servePage } from "@askshelf/testkit";
import { buildSync } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { ChatSnapshot } from "../src/index.ts";
import { ANSWER, PATIENTLY, RAMBLER, useShop } from "./shop.ts";

describeBrowser("tabs", () => {
  let browser: Browser;
  let site: LocalServer;

  beforeAll(async () => {
    const entryPoints = [fileURLToPath(new URL("../src/index.ts", import.meta.url))];
    const sdk = buildSync({ entryPoints, bundle: true, globalName: "sdk", write: false });
    browser = await launchBrowser();
    site = await servePage(
      () => `<script>${sdk.outputFiles[0]?.text}
        var client = sdk.createClient({ server: "${shop.server.url}", shop: "acme" });
        var chat = sdk.createChat(client);
      </script>`,
    );
  });
  const shop = useShop(() => site.url);
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function openTabs(count: number, prepare = ""): Promise<[Page, Page, ...Page[]]> {
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    await context.addInitScript(prepare);
    const tabs = await Promise.all(Array.from({ length: count }, () => context.newPage()));
    await Promise.all(
      tabs.map((tab) => tab.goto(site.url).then(() => tab.evaluate("chat.load()"))),
    );
    return tabs as [Page, Page];
  }

  const snapshotOf = (tab: Page) => tab.evaluate<ChatSnapshot>("chat.getSnapshot()");
  const setHidden = (tab: Page, hidden: boolean) =>
    tab.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  async function expectIn(tabs: Page[], snapshot: object): Promise<void> {
    for (const tab of tabs)
      await expect.poll(() => snapshotOf(tab), PATIENTLY).toMatchObject(snapshot);
  }

  /** Writes from outside the browser, so that only a stream or a read can bring the news. */
  async function writeFromOutside(tab: Page, text: string): Promise<void> {
    const client = shop.connect();
    client.session.update(await tab.evaluate("client.session.read()"));
    const turn = client.send(client.session.read().conversationId ?? "", text);
    await turn.next();
    await turn.return(null);
  }

  test("ten in view share a turn and a wait, and leave connections free", async () => {
    const tabs = await openTabs(10);
    const [first, second, ...others] = tabs;
    shop.provider.play(RAMBLER);
    await first.evaluate("void chat.send('magnesium')");
    const reply = { replyTo: expect.any(String) };
    await expectIn(tabs, { messages: [{ text: "magnesium" }], reply });
    await first.waitForFunction("chat.getSnapshot().reply.text", null, { polling: 50 });
    await second.evaluate("chat.stop()");
    await expectIn(tabs, { messages: [{}, { stopped: true }], reply: null });

    await first.evaluate("chat.requestPerson()");
    await expectIn(tabs, { state: "waiting" });
    await writeFromOutside(first, "One");
    await expectIn(tabs, { messages: [{}, {}, { role: "system" }, { text: "One" }] });

    // Whichever tab held the stream, the last one left takes over.
    await Promise.all([first, ...others].map((tab) => tab.close()));
    await writeFromOutside(second, "Two");
    await expectIn([second], { messages: [{}, {}, {}, { text: "One" }, { text: "Two" }] });
  });

  test("one out of view holds no stream and catches up on waking, even without locks", async () => {
    const [tab] = await openTabs(1, "delete Navigator.prototype.locks");
    const isStream = (request: { url(): string }) => request.url().endsWith("/events");
    await Promise.all([
      tab.waitForResponse((response) => isStream(response) && response.status() === 200),
      tab.evaluate("chat.requestPerson()"),
    ]);
    await Promise.all([tab.waitForEvent("requestfailed", isStream), setHidden(tab, true)]);
    await writeFromOutside(tab, "Asleep");
    expect((await snapshotOf(tab)).messages).toHaveLength(1);

    await setHidden(tab, false);
    await expectIn([tab], { messages: [{}, { text: "Asleep" }] });
    await writeFromOutside(tab, "Awake");
    await expectIn([tab], { messages: [{}, { text: "Asleep" }, { text: "Awake" }] });
  });

  test("signing out in one empties the others, even out of view", async () => {
    const [first, second] = await openTabs(2);
    await first.evaluate("chat.send('magnesium')");
    await expectIn([second], { messages: [{}, { text: ANSWER }] });
    await setHidden(second, true);
    await first.evaluate("sdk.signOut(chat)");
    await expectIn([second], { conversationId: null, messages: [] });
  });
});
