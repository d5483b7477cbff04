import { describeBrowser, Shopper, Staffer, serveLocally } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";
import { expectAccessible, useConsole } from "./harness.ts";

describeBrowser("settings and the inbox", () => {
  const app = useConsole({ env: { ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" } });

  test("each setting is saved, after a failed load is tried again", async () => {
    const owner = await app.staff();
    const json = { error: { code: "forbidden", message: "Not just now." } };
    const page = await app.open("/acme/settings", {
      colorScheme: "dark",
      prepare: (page) =>
        page.route("**/staff/shops/acme", (route) => route.fulfill({ status: 403, json }), {
          times: 1,
        }),
    });
    const go = (name) => page.getByRole("link", { name, exact: true }).click();
    const enter = async (label, text) => {
      await page.getByLabel(label).fill(text);
      await page.keyboard.press("Enter");
    };
    const saved = (path, expected) =>
      expect
        .poll(() => owner.call(`/shops/acme${path}`), { timeout: 20_000 })
        .toMatchObject(expected);

    await page.getByRole("button", { name: "Try again" }).click();
    await enter("Allow another address", "www.acme.example/home");
    await page.getByRole("link", { name: "https://www.acme.example" }).waitFor();
    await expectAccessible(page);

    await go("Hours");
    await page.getByLabel("Time zone").selectOption("Asia/Shanghai");
    await page.getByLabel("Always open").uncheck();
    await page.getByRole("button", { name: "Wed" }).click();
    await enter("Until", "00:00");
    await enter("Minutes for the first reply", "1.5");
    await saved("/service", {
      hours: "mon-tue 09:00-24:00; thu-fri 09:00-24:00",
      timeZone: "Asia/Shanghai",
      firstReplySeconds: 90,
    });
    await go("Shop");
    await go("Hours");
    const days = page
      .getByRole("group", { name: "Shift 1" })
      .getByRole("button", { pressed: true });
    await page.getByLabel("Until").waitFor();
    expect(await days.allInnerTexts()).toEqual(["Mon", "Tue", "Thu", "Fri"]);
    await expectAccessible(page);

    await go("Models");
    await enter("Tokens a day", "1000");
    await page.getByText("0 of 1,000 tokens").waitFor();
    await expectAccessible(page);

    await go("Retention");
    await enter(/^Days$/, "30");
    await page.getByRole("dialog").waitFor();
    await saved("/retention", { days: null });
    await page.getByRole("button", { name: "Delete" }).click();
    await saved("/retention", { days: 30 });
    await expectAccessible(page);
  });

  test("a secret is shown once, and works until it is removed", async () => {
    const receiver = await serveLocally((_, response) => response.end());
    onTestFinished(() => receiver.close());
    const page = await app.open("/acme/settings/keys");
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    async function takeSecret() {
      const secret = await page.getByRole("dialog").locator("code").innerText();
      await press("Done");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      expect(await page.content()).not.toContain(secret);
      return secret;
    }

    await press("New key");
    await page.getByLabel("Name").fill("Nightly import");
    await press("Add");
    const key = new Staffer(app.server.url, await takeSecret());
    expect((await key.request("/shops/acme")).status).toBe(200);
    await press("New secret");
    await takeSecret();
    await expectAccessible(page);
    await press("Remove Nightly import");
    await press("Remove");
    await page.getByText("No API keys yet").waitFor();
    expect((await key.request("/shops/acme")).status).toBe(401);

    await page.getByRole("link", { name: "Webhooks" }).click();
    await page.getByLabel("Address of a new webhook").fill(`${receiver.url}/hook`);
    await press("Add");
    await takeSecret();
    await press("Send a test");
    await page.getByRole("table").getByText("Delivered").waitFor();
    await expectAccessible(page);
  });

  test("a waiting shopper shows on any screen, and the inbox takes the console's session", async () => {
    const shopper = await Shopper.arrive(app.server.url, "acme");
    const owner = await app.staff();
    await owner.call("/shops/acme/service", { hours: "always" }, { method: "PATCH" });
    await shopper.ask("Is the zinc vegan?");
    await shopper.request(`/v1/conversations/${shopper.conversationId}/handoff`, { body: {} });
    const page = await app.open("/acme/conversations/none", { as: "support" });
    await page.getByText("It may have been deleted").waitFor();
    await page.getByRole("link", { name: "Inbox 1 waiting" }).click();
    await page.locator("askshelf-chat").getByRole("listitem").getByRole("link").click();
    await page.waitForURL(/\/console\/acme\/inbox\?.*conversation=/);
    await page.getByRole("log").getByText("Is the zinc vegan?").waitFor();
    await expectAccessible(page);
  });
});
