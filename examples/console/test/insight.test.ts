import { readFile } from "node:fs/promises";
import { describeBrowser, Shopper } from "@askshelf/testkit";
import { beforeAll, expect, test, vi } from "vitest";
import { expectAccessible, PHONE, useConsole } from "./harness.ts";

const HOSTILE = "=cmd <img src=x onerror=alert(1)> kayak";

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await file.path(), "utf8");
}

describeBrowser("the overview, conversations and shoppers", () => {
  const app = useConsole();
  const query = (statement) => app.server.installation.query(statement);

  beforeAll(async () => {
    const questions = [
      "Do you sell yoga mats?",
      "Any yoga mat?",
      HOSTILE,
      "I'm allergic to peanuts.",
    ];
    for (const question of questions)
      await (await Shopper.arrive(app.server.url, "acme")).ask(question);
    await vi.waitFor(
      async () =>
        expect(await query("select from evaluations where due_at is not null")).toEqual([]),
      { timeout: 30_000, interval: 200 },
    );
    // Older ones, for a second page.
    await query(`
      insert into conversations (shop_id, visitor_id, locale, last_event, updated_at)
      select 'acme', (select id from visitors order by created_at limit 1), 'zh', 1, '2020-05-05 20:00Z'
      from generate_series(1, 30)`);
  });

  test("the overview has tables for its charts, exports, and leads from a topic to its conversations", async () => {
    const page = await app.open("/acme/overview?period=30d");
    await page.getByRole("img", { name: "Chart: Reply time" }).waitFor();
    await page.getByRole("button", { name: "Show as a table: Conversations" }).click();
    const days = page
      .getByRole("region", { name: "Conversations", exact: true })
      .locator("tbody tr");
    expect(await days.count()).toBe(30);
    expect(await days.last().getByRole("cell").allInnerTexts()).toEqual(["4", "0"]);
    await expectAccessible(page);

    const csv = await download(page, page.getByRole("button", { name: "Export CSV" }).last());
    expect(csv).toMatch(/^\ufeff"Topic"/);
    expect(csv).toContain(`"'${HOSTILE}"`);

    await page.getByRole("link", { name: /^yoga mats?$/ }).click();
    await page.getByRole("link", { name: "Any yoga mat?" }).waitFor();
    expect(await page.locator("tbody tr").count()).toBe(2);
  });

  test("conversations are paged, and filtered from the address, on a phone in Chinese", async () => {
    const options = { ...PHONE, locale: "zh-CN", timezoneId: "Asia/Shanghai" };
    const page = await app.open("/acme/conversations", options);
    const rows = () => page.locator("tbody tr").count();
    await page.getByRole("link", { name: HOSTILE }).waitFor();
    await page.getByRole("button", { name: "加载更多" }).click();
    await expect.poll(rows, { timeout: 20_000 }).toBe(34);

    await page.getByRole("button", { name: "筛选" }).click();
    // It was already the 6th in Shanghai.
    await page.getByLabel("活跃日期至").fill("2020-05-05");
    await page.getByText("没有符合条件的对话").waitFor();
    await page.getByRole("button", { name: "清除筛选" }).click();
    await page.getByRole("searchbox").fill("peanut");
    await page.waitForURL(/\?q=peanut$/);
    await page.reload();
    await expect.poll(rows, { timeout: 20_000 }).toBe(1);
    await expectAccessible(page);
  });

  test("a shopper's facts are quoted, damage is a fault, and the owner exports and erases", async () => {
    const page = await app.open("/acme/shoppers");
    await expectAccessible(page);
    await page.locator("tbody a").first().click();
    await page.locator("blockquote", { hasText: "allergic to peanuts" }).waitFor();
    await expectAccessible(page);
    const data = await download(page, page.getByRole("button", { name: "Export data" }));
    expect(JSON.parse(data).profile.facts).toMatchObject([{ kind: "allergy" }]);

    await query("delete from profiles");
    await page.reload();
    await page.getByRole("alert").filter({ hasText: "This profile is damaged." }).waitFor();

    const address = page.url();
    await page.getByRole("button", { name: "Erase", exact: true }).click();
    await page.getByRole("button", { name: "Erase for good" }).click();
    await page.getByText("The shopper was erased").waitFor();
    await page.goto(address);
    await page.getByText("There is no such shopper").waitFor();
  });
});
