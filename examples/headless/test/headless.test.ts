import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import {
  describeBrowser,
  freePort,
  launchBrowser,
  type RunningServer,
  startAskshelf,
  stopProcess,
} from "@askshelf/testkit";
import axe from "axe-core";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";

const QUESTION = "Do you have magnesium for sleep?";
let server: RunningServer;

beforeAll(async () => {
  server = await startAskshelf({ args: ["--demo"] });
});
afterAll(() => server?.stop());

function node(script: string, env: Record<string, string> = {}) {
  const file = fileURLToPath(new URL(`../src/${script}`, import.meta.url));
  return { args: ["--import", "tsx", file], env: { ASKSHELF_SERVER: server.url, ...env } };
}

test("the script prints an answer with prices, or why it could not", async () => {
  const run = ({ args, env }: ReturnType<typeof node>) =>
    promisify(execFile)(process.execPath, [...args, QUESTION], { env });

  expect((await run(node("ask.ts"))).stdout).toMatch(/\n {2}.*\d\.\d\d USD/);
  await expect(run(node("ask.ts", { ASKSHELF_SHOP: "none" }))).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^not_found: /),
  });
});

describeBrowser("the React page", () => {
  let browser: Browser;
  let site: ChildProcess;
  let origin: string;

  beforeAll(async () => {
    const port = await freePort();
    origin = `http://127.0.0.1:${port}`;
    const { args, env } = node("serve.ts", { PORT: `${port}` });
    const child = spawn(process.execPath, args, { env });
    site = child;
    [browser] = await Promise.all([
      launchBrowser(),
      once(child.stdout, "data"),
      server.installation.succeed(["shop", "set", "demo", "--origin", origin]),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), site && stopProcess(site, "SIGTERM")]));

  async function expectUsable(page: Page): Promise<void> {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run({ runOnly: ["wcag2a", "wcag2aa"] })`,
    );
    expect(violations.map(({ id }) => id)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBe(0);
  }

  test.each([375, 1280])(
    "answers with products and survives a reload, %i px wide",
    async (width) => {
      const page = await browser.newPage({ viewport: { width, height: 800 } });
      const complaints: string[] = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
      await page.goto(origin);
      await page.getByRole("button", { name: QUESTION }).waitFor();
      await expectUsable(page);

      await page.getByRole("button", { name: QUESTION }).click();
      expect(await page.getByRole("article").first().innerText()).toMatch(/\$\d+\.\d\d/);
      await page.reload();
      expect(await page.getByRole("heading", { level: 2 }).innerText()).toBe(QUESTION);
      await expectUsable(page);
      expect(complaints).toEqual([]);
    },
  );

  test("shows a card's warnings", async () => {
    const page = await browser.newPage();
    await page.goto(origin);
    await page
      .getByRole("textbox")
      .fill("I am allergic to lupin. How much is Magnesium Glycinate?");
    await page.keyboard.press("Enter");
    await page.getByRole("article").getByText(/lupin/).first().waitFor();
    await expectUsable(page);
  });

  test("keeps the typed text when the message cannot be sent", async () => {
    const page = await browser.newPage();
    await page.goto(origin);
    await page.getByRole("heading").waitFor();
    await page.context().setOffline(true);
    await page.getByRole("textbox").fill("Any tea?");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText("could not be reached").waitFor();
    await expect
      .poll(() => page.getByRole("textbox").inputValue(), { timeout: 20_000 })
      .toBe("Any tea?");
  });
});
