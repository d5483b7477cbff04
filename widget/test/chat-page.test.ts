import { describeBrowser, PASSWORD } from "@askshelf/testkit";
import axe from "axe-core";
import { expect, test } from "vitest";
import { askAndWait, button, input } from "./shopper.ts";
import { useStage } from "./stage.ts";

describeBrowser("the full-page chat", () => {
  const stage = useStage();
  const shopper = (...args) =>
    stage.server.installation.run(["shopper", ...args, "--shop", "acme"], {}, PASSWORD);

  async function signIn(page, username, password = PASSWORD) {
    await page.getByLabel("Username").fill(username);
    await page.getByLabel("Password").fill(password);
    await page.keyboard.press("Enter");
  }

  test("signs accounts in and out under its policy, and shows each only their own", async () => {
    await Promise.all(["ann", "bob"].map((name) => shopper("add", name, "--password-stdin")));
    const page = await stage.visit({ html: "" });
    const violations = [];
    page.on(
      "console",
      (line) => /Content.Security/.test(line.text()) && violations.push(line.text()),
    );
    const response = await page.goto(`${stage.url}/chat/acme`);
    expect(response.headers()["content-security-policy"]).toContain("default-src 'none'");

    await signIn(page, "ann", "not the password");
    await page.getByRole("alert").getByText("The username or password is wrong.").waitFor();
    await page.evaluate(axe.source);
    expect((await page.evaluate("axe.run({ preload: false })")).violations).toEqual([]);

    await signIn(page, "ann");
    await askAndWait(page, "magnesium for Ann");
    await page.reload();
    await page.getByText("magnesium for Ann").waitFor();
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await input(tab).fill("Ann's draft");

    await button(page, "Sign out").click();
    await tab.getByText("You have been signed out.").waitFor();
    await signIn(page, "bob");
    for (const each of [page, tab]) {
      await each.locator(".welcome").waitFor();
      expect(await each.getByText("Ann").count()).toBe(0);
      expect(await input(each).inputValue()).toBe("");
    }

    for (const name of ["What is remembered", "Erase everything", "Yes, erase everything"])
      await button(page, name).click();
    await page.getByText("You have been signed out.").waitFor();
    await signIn(page, "bob");
    await page.locator(".welcome").waitFor();

    await shopper("disable", "bob");
    await page.reload();
    await page.getByText("You have been signed out.").waitFor();
    expect(violations).toEqual([]);
  });

  test("speaks the browser's language, and keeps the shop's name as text", async () => {
    await stage.server.addShop("odd", { settings: { name: '<b>"Odd"</b>' } });
    const page = await stage.visit({ html: "", locale: "zh-CN" });
    await page.goto(`${stage.url}/chat/odd`);
    await page.getByLabel("用户名").waitFor();
    await page.getByRole("link", { name: "English" }).click();
    await page.getByLabel("Username").waitFor();
    expect(await page.locator(".shop").textContent()).toContain('<b>"Odd"</b>');
  });
});
