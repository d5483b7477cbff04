import { setTimeout as sleep } from "node:timers/promises";
import { describeBrowser, findNginx } from "@askshelf/testkit";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { OFFERS_PERSON, pausingAdviser } from "./catalog.ts";
import { SOON } from "./desk.ts";
import { ask, askAndWait, button, input, replies, setHidden, waitForPerson } from "./shopper.ts";
import { CHAT, useStage } from "./stage.ts";

const staffTexts = (page: Page) => page.locator(".staff .prose").allInnerTexts();

describe.skipIf(!findNginx())("behind nginx", () => {
  describeBrowser("on the wire", () => {
    const stage = useStage({ behindNginx: true });

    test("text arrives piece by piece", async () => {
      const { script, finish } = pausingAdviser("First part. Second ", "part.");
      stage.provider.play(script);
      const page = await stage.chat();
      await ask(page, "magnesium");
      await page.locator(".live").getByText("First part.").waitFor();
      finish();
      expect(await replies(page).innerText()).toBe("First part. Second part.");
    });

    // nginx ends a stream after 60 s of silence. Each heartbeat through it starts that count again.
    test("an idle stream carries heartbeats, and stays up", async () => {
      stage.provider.play(OFFERS_PERSON);
      const page = await stage.chat();
      const network = await page.context().newCDPSession(page);
      await network.send("Network.enable");
      await waitForPerson(page);
      await stage.writeAsStaff(page, "One moment.");
      await page.locator(".staff").waitFor();
      const streams: string[] = [];
      page.on(
        "request",
        (request) => request.url().endsWith("/events") && streams.push(request.url()),
      );

      const HEARTBEAT = ":\n\n";
      await new Promise((resolve) =>
        network.on(
          "Network.dataReceived",
          ({ dataLength }) => dataLength === HEARTBEAT.length && resolve(null),
        ),
      );
      await stage.writeAsStaff(page, "Here I am.");
      await page.locator(".staff").nth(1).waitFor();
      expect(streams).toEqual([]);
    });

    test("a tab that slept while staff wrote and left catches up, each message once", async () => {
      stage.provider.play(OFFERS_PERSON);
      const page = await stage.chat();
      await waitForPerson(page);
      await stage.writeAsStaff(page, "One");
      await page.locator(".staff").waitFor();
      await setHidden(page, true);
      await page.context().setOffline(true);
      await stage.writeAsStaff(page, "Two");
      await stage.writeAsStaff(page, "Three");
      await stage.asStaff(page, "release");
      expect(await staffTexts(page)).toEqual(["One"]);

      await page.context().setOffline(false);
      await setHidden(page, false);
      await page.locator(".handoff").waitFor({ state: "detached" });
      await expect.poll(() => staffTexts(page), SOON).toEqual(["One", "Two", "Three"]);
    });

    test("a double click on a slow link makes one conversation and one message", async () => {
      const page = await stage.chat();
      const posts: string[] = [];
      await page.route("**/v1/**", async (route) => {
        const request = route.request();
        if (request.method() === "POST") posts.push(request.url().replace(/.*\//, ""));
        await sleep(200);
        await route.continue();
      });
      await input(page).fill("magnesium");
      await button(page, "Send").dblclick();
      await replies(page).waitFor();
      expect(posts).toEqual(["visitors", "conversations", "messages"]);
    });

    test("ten tabs show one conversation, and leave connections free", async () => {
      stage.provider.play(OFFERS_PERSON);
      const first = await stage.chat();
      await waitForPerson(first);
      const tabs = [first];
      while (tabs.length < 10) {
        const tab = await first.context().newPage();
        await tab.goto(first.url());
        await tab.evaluate(`${CHAT}.open()`);
        await tab.locator(".handoff").waitFor();
        tabs.push(tab);
      }
      await ask(tabs[9] as Page, "From the last tab");
      await first.getByText("From the last tab").waitFor();
      const typing = tabs.map((tab) => tab.getByText("Shop staff are typing").waitFor());
      // Typing is not stored, so it is lost while the stream passes from tab to tab.
      const keys = setInterval(() => stage.asStaff(first, "typing").catch(() => {}), 3000);
      await Promise.all(typing).finally(() => clearInterval(keys));
      await stage.writeAsStaff(first, "Hello");
      for (const tab of tabs) {
        await tab.locator(".staff").waitFor();
        expect(await tab.locator(".shopper p").allInnerTexts()).toEqual([
          "I need help",
          "From the last tab",
        ]);
      }
    });

    test("a page from before an upgrade loads the new chat, and outlives a restart", async () => {
      const loader = await (await fetch(`${stage.url}/widget.js`)).text();
      const body = loader.replace(/chat-en-\w+/, "chat-en-0123456789");
      const page = await stage.chat({
        prepare: (page) =>
          page.route("**/widget.js", (route) =>
            route.fulfill({ body, contentType: "text/javascript" }),
          ),
      });
      await askAndWait(page, "magnesium");
      await stage.server.restart();
      await askAndWait(page, "zinc");
      expect(await replies(page).count()).toBe(2);
    });

    test("chunks are compressed and cached for good, and widget.js revalidates", async () => {
      const loader = await fetch(`${stage.url}/widget.js`);
      const chunk = await fetch(
        `${stage.url}/${(await loader.text()).match(/chunks\/chat-en-\w+\.js/)}`,
      );
      for (const { headers } of [loader, chunk])
        expect(headers.get("content-encoding")).toMatch(/br|gzip/);
      expect(chunk.headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
      expect(loader.headers.get("cache-control")).toBe("public, max-age=0");

      const headers = {
        "if-none-match": loader.headers.get("etag") ?? "",
        "cache-control": "max-age=0",
      };
      expect((await fetch(loader.url, { headers })).status).toBe(304);
      expect((await fetch(`${stage.url}/chunks/other-0123456789.js`)).status).toBe(404);
    });
  });
});
