import { describeBrowser, servePage } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";
import { expectAccessible, useConsole } from "./harness.ts";

const CSV = `Name,Price,Cost
Jasmine Tea <img src=x onerror=alert(1)>,6.50,1.10
Oolong Tea,9.00,2.20
`;

describeBrowser("the first run", () => {
  const app = useConsole();

  test("leads from a CSV to a tag that works, and notices that it is installed", async () => {
    let tag = "";
    const site = await servePage(() => `<!doctype html><title>Tea</title>${tag}`);
    onTestFinished(() => site.close());
    const page = await app.open("/acme/catalog", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const press = (name) => page.getByRole("button", { name, exact: true }).click();

    await page.getByRole("link", { name: "Add a shop" }).click();
    await page.getByLabel("Name").fill("Léa's Teas");
    await page.getByLabel("Web address").fill(`${site.url}/shop`);
    await page.getByLabel("Currency").selectOption("EUR");
    await expectAccessible(page);
    await press("Add the shop");

    await page.waitForURL("**/console/leas-teas/setup/catalog");
    const file = { name: "teas.csv", mimeType: "text/csv", buffer: Buffer.from(CSV) };
    await page.getByLabel("Drop a file").setInputFiles(file);
    await page.getByText("€6.50").waitFor();
    await press("Import 2 products");
    await page.getByText("version 1 of your catalog").waitFor();
    await page.getByRole("link", { name: "Next: try a question" }).click();

    const chat = page.locator("askshelf-chat");
    await chat.getByRole("textbox").fill("Do you have oolong?");
    await page.keyboard.press("Enter");
    await chat.locator("[part~=card]").getByText("€9.00").waitFor();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Next: match your look" }).click();

    await page.getByLabel("Welcome").fill("Tea <b>time</b>?");
    await page.getByLabel("Colour", { exact: true }).fill("#aa3300");
    await chat.getByText("Tea <b>time</b>?").waitFor();
    const shown = () => fetch(`${app.server.url}/v1/shops/leas-teas`).then((info) => info.json());
    expect(await shown()).toMatchObject({ welcome: null, color: null });
    await expectAccessible(page);
    await press("Save and go on");

    await page.getByText("Waiting for the chat").waitFor();
    expect(await shown()).toMatchObject({ name: "Léa's Teas", color: "#aa3300" });
    await press("Copy");
    await page.getByText("Copied").waitFor();
    tag = await page.evaluate("navigator.clipboard.readText()");
    const shop = await page.context().newPage();
    await shop.goto(site.url);
    await shop.locator("[part~=launcher]").click();
    await shop.getByText("Tea <b>time</b>?").waitFor();
    await shop.close();

    await page.getByText(`the chat has been opened on ${site.url}`).waitFor();
    expect(await page.getByRole("img", { name: "Done" }).count()).toBe(4);
    await expectAccessible(page);
  });
});
