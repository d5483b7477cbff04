// A shopper in the widget and two staff in the inbox, from the request to the AI's return.
import {
  addStaff,
  createDatabase,
  describeBrowser,
  findPostgres,
  Installation,
  launchBrowser,
  type RunningServer,
  servePage,
  startAskshelf,
} from "@askshelf/testkit";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { CATALOG } from "./catalog.ts";
import { composer, newPage, rows, SOON, sees, signIn, spoken, view, write } from "./desk.ts";
import { ask, button, input, openChat, replies } from "./shopper.ts";

const LONG = { timeout: 240_000 };
const REQUEST = "I want to talk to a person";
const LAST_QUESTION = "Do you have magnesium? #8";

let browser: Browser;

/** The numbered messages in the shopper's chat, as they stand. */
async function numbersSeenBy(shopper: Page): Promise<string> {
  const text = await shopper.locator("[part~=message]").allTextContents();
  return text.flatMap((one) => one.match(/#\d/) ?? []).join(" ");
}

async function numbersInInbox(staff: Page): Promise<string> {
  return (await spoken(staff)).flatMap((one) => one.match(/#\d/) ?? []).join(" ");
}

/** The shopper is on `front` and the staff on `back`. With two servers, each is killed once. */
async function journey(front: RunningServer, back: RunningServer): Promise<void> {
  const site = await servePage(
    `<!doctype html><html lang="en"><script src="${front.url}/widget.js?shop=acme"></script>`,
  );
  onTestFinished(() => site.close());
  await front.addShop("acme", { origin: site.url, csv: CATALOG });
  const names = ["mei", "tom"];
  await Promise.all(names.map((name) => addStaff(back, name, "acme", "support")));
  const [shopper, ...staff] = await Promise.all([1, 2, 3].map(() => newPage(browser)));
  for (const [at, page] of staff.entries()) {
    await page.goto(`${back.url}/inbox`);
    await signIn(page, names[at]);
    await sees(page, "Nobody is waiting.");
  }

  await shopper.goto(site.url);
  await openChat(shopper);
  await ask(shopper, REQUEST);
  await button(shopper, "Talk to a person").last().click();
  await button(shopper, "Stop waiting").waitFor();

  // Both claims are held on the wire, so that neither browser has heard of the other's.
  const held = [];
  for (const page of staff) {
    await rows(page).click();
    await page.route("**/claim", (route) => void held.push(route));
    await button(page, "Claim").click();
  }
  await expect.poll(() => held.length, SOON).toBe(2);
  await Promise.all(held.map((route) => route.continue()));
  const holders = () => Promise.all(staff.map((page) => page.locator(".holder").textContent()));
  await expect
    .poll(async () => (await holders()).every((text) => /ha(s|ve) it/.test(text)), SOON)
    .toBe(true);
  const first = (await holders()).indexOf("You have it");
  const [winner, loser] = [staff[first], staff[1 - first]];
  expect((await holders())[1 - first]).toBe(`${names[first]} has it`);
  await expect
    .poll(() => loser.locator(".composer [role=alert]").textContent(), SOON)
    .toBe(`${names[first]} has this conversation.`);

  async function expectEverywhere(numbers: string): Promise<void> {
    await expect.poll(() => numbersSeenBy(shopper), SOON).toBe(numbers);
    for (const page of staff) await expect.poll(() => numbersInInbox(page), SOON).toBe(numbers);
  }

  await write(winner, "Hello, how can I help? #1");
  await sees(shopper, "#1");
  await ask(shopper, "My parcel is late #2");
  await expectEverywhere("#1 #2");

  await composer(winner).fill("Let me look #3");
  await Promise.all([shopper, ...staff].map((page) => page.reload()));
  await openChat(shopper);
  await expectEverywhere("#1 #2");
  expect(await composer(winner).inputValue()).toBe("Let me look #3");

  // The reply is stored, and its sender never hears so: the server dies, or the line does.
  let attempts = 0;
  await winner.route("**/messages", async (route) => {
    if (++attempts > 1) return route.continue();
    await route.fetch();
    if (back !== front) await back.kill();
    await route.abort();
  });
  await composer(winner).press("Enter");
  await sees(shopper, "#3");
  if (back !== front) await sees(loser, "Reconnecting…");
  await ask(shopper, "Thank you #4");
  const stored = () => front.installation.query("select from messages where text like '%#4'");
  await expect.poll(stored, SOON).toHaveLength(1);
  for (const number of [5, 6, 7]) await write(winner, `It is on its way #${number}`);
  if (back !== front) await back.restart();
  await expectEverywhere("#1 #2 #3 #4 #5 #6 #7");
  expect(attempts).toBeGreaterThanOrEqual(5);
  expect(await winner.locator(".outgoing").count()).toBe(0);

  await ask(shopper, LAST_QUESTION);
  await sees(winner, LAST_QUESTION);
  await sees(winner, /Back to the AI in \d+m/);
  if (back !== front) await front.kill();
  await back.installation.query("update conversations set waiting_until = now()");
  await sees(winner, "Nobody was free");
  await winner.locator(".entry.assistant .card", { hasText: "Magnesium" }).waitFor();
  if (back !== front) await front.restart();

  await sees(shopper, "Nobody was free");
  await shopper.locator("[part~=card]", { hasText: "Magnesium" }).waitFor();
  await expectEverywhere("#1 #2 #3 #4 #5 #6 #7 #8");
  expect(await replies(shopper).count()).toBe(2);
  expect(await loser.locator(".notice", { hasText: "Nobody was free" }).count()).toBe(1);
  expect(await input(shopper).isEditable()).toBe(true);
  await view(loser, "Missed").click();
  await rows(loser).filter({ hasText: "Missed" }).waitFor();
}

describeBrowser("a handoff", () => {
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  test("is requested, raced for, answered, reloaded and timed out", LONG, async () => {
    const server = await startAskshelf();
    onTestFinished(() => server.stop());
    await journey(server, server);
  });

  test.skipIf(!findPostgres())("survives the death of either of two servers", LONG, async () => {
    const DATABASE_URL = await createDatabase(process.env.TEST_POSTGRES_URL ?? "");
    const installation = await Installation.create({ env: { DATABASE_URL }, blank: true });
    onTestFinished(() => installation.remove());
    await journey(await startAskshelf({ installation }), await startAskshelf({ installation }));
  });
});
