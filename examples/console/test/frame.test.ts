import { describeBrowser, PASSWORD } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { expectAccessible, PHONE, useConsole } from "./harness.ts";

describeBrowser("the console's frame", () => {
  const app = useConsole();

  test("serves the app at every address, under a strict policy, with lasting assets", async () => {
    const response = await fetch(`${app.server.url}/console/acme/any/depth?q=a/b`);
    expect(response.headers.get("content-security-policy")).toContain("default-src 'none'");
    const [, script] = /src="([^"]+)" type="module"/.exec(await response.text());
    const asset = await fetch(new URL(script, response.url));
    expect(asset.headers.get("content-type")).toContain("javascript");
    expect(asset.headers.get("cache-control")).toContain("immutable");
    expect((await fetch(`${app.server.url}/console/_assets/gone.js`)).status).toBe(404);
  });

  test("signs in on a phone, keeps the address and the language, and signs out", async () => {
    await app.staff("operator");
    const page = await app.open("/acme/nowhere", { as: null, ...PHONE, colorScheme: "dark" });
    await page.getByLabel("Username").fill("operator");
    await page.getByLabel("Password").fill("not the password");
    await page.keyboard.press("Enter");
    await page.getByText("The username or password is wrong.").waitFor();
    await expectAccessible(page);

    await page.getByLabel("Password").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Page not found" }).waitFor();
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "中文" }).click();
    await page.reload();
    await page.getByRole("heading", { name: "页面不存在" }).waitFor();
    await expectAccessible(page);

    await page.getByRole("button", { name: "菜单" }).click();
    await page.getByRole("button", { name: "退出登录" }).click();
    await page.getByLabel("用户名").waitFor();
  });
});
