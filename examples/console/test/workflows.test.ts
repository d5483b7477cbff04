import { readFile } from "node:fs/promises";
import { Shopper } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { expectAccessible, PHONE, useConsole } from "./harness.ts";

const app = useConsole();
const DESK = { as: "operator", viewport: { width: 1440, height: 900 } };

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const tab = (page, name) => page.getByRole("navigation", { name: "Views" }).getByText(name).click();
const state = (page, name) => page.locator(`.react-flow__node[data-id="${name}"]`);
const call = async (...request) => (await app.staff("operator")).call(...request);
const published = (name) => call(`/shops/acme/workflows/${name}`);

async function complain() {
  const shopper = await Shopper.arrive(app.server.url, "acme");
  await shopper.ask("I want to make a complaint: I was charged twice");
  const { cases } = await call(`/shops/acme/cases?conversation=${shopper.conversationId}`);
  return call(`/cases/${cases[0].id}`);
}

async function drag(page, handle, to) {
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 4 });
  await page.mouse.up();
}

async function publish(page, version) {
  await button(page, "Publish").click();
  await button(page.getByRole("dialog"), "Publish").click();
  await page.getByText(`Version ${version} is published.`).waitFor();
}

test("after the routing is changed, the next complaint goes to the other team and a running case is unaffected", async () => {
  const running = await complain();
  expect(running).toMatchObject({ version: 1, state: "assigned", team: "support" });
  const { yaml: shipped } = await published("complaint");

  const page = await app.open("/acme/workflows", DESK);
  await page.getByRole("link", { name: "Complaint" }).click();
  await state(page, "assigned").getByText("1 live").waitFor();
  await expectAccessible(page);

  // Every payment complaint goes to payments, whatever the tier, and escalating leads elsewhere.
  await page.locator(".flow-label").getByText("opened").first().click();
  await button(page.getByRole("group", { name: "A signed claim is at least" }), "Remove").click();
  await page.locator(".flow-label").getByText("escalate", { exact: true }).click();
  await drag(page, page.locator(".flow-end.to"), await state(page, "manual_review").boundingBox());

  await tab(page, "Try it");
  await page.getByText("Team: payments").waitFor();
  await button(page, "Let 24h pass").click();
  await state(page, "manual_review").locator(".lit").waitFor();
  await page.getByText("Time ran out in “Passed to our team”.").waitFor();
  await button(page, "Step back").click();
  await state(page, "assigned").locator(".lit").waitFor();
  await publish(page, 2);

  expect((await published("complaint")).yaml).toBe(
    shipped
      .replace(/.*claim_at_least.*\n/, "")
      .replace(/(- trigger: escalate\n.*\n +to:) escalated/, "$1 manual_review"),
  );
  const next = await complain();
  expect(next).toMatchObject({ version: 2, state: "assigned", team: "payments" });
  expect(await call(`/cases/${running.id}`)).toEqual(running);
  const escalate = ({ id }) =>
    call(`/cases/${id}/triggers`, { id: crypto.randomUUID(), trigger: "escalate" });
  expect(await escalate(running)).toMatchObject({ version: 1, state: "escalated" });
  expect(await escalate(next)).toMatchObject({ version: 2, state: "manual_review" });
});

test("a new workflow is drawn, its errors come and go, and its comments survive", async () => {
  const page = await app.open("/acme/workflows", DESK);
  await button(page, "New workflow").click();
  await page.getByLabel("Title").fill("Returns");
  await button(page, "Start editing").click();
  await page.getByText("No errors").waitFor();

  await tab(page, "YAML");
  const text = page.getByRole("textbox", { name: "YAML" });
  const commented = `# Ask Mei first.\n${await text.inputValue()}`.replace(
    "final: true",
    "final:   true  # for good",
  );
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.yaml", mimeType: "text/yaml", buffer: Buffer.from(commented) });
  await page.getByText("The file is now your draft.").waitFor();

  await tab(page, "Diagram");
  await button(page, "Add a state").click();
  await page.getByLabel("Status").fill("Parcel on its way");
  expect(await page.getByLabel("Name").inputValue()).toBe("parcel_on_its_way");
  await page.getByLabel("Name").fill("posted");
  await page.keyboard.press("Enter");
  await state(page, "posted").locator(".faulty").waitFor();
  expect(await button(page, "Publish").isDisabled()).toBe(true);

  await page.reload();
  await page.getByRole("button", { name: /^Line \d+.*posted/ }).click();
  await page.getByRole("heading", { name: "State: posted" }).waitFor();
  for (const [from, to] of [
    ["open", "posted"],
    ["posted", "closed"],
  ]) {
    await drag(page, state(page, from).locator(".source"), await state(page, to).boundingBox());
    await page.getByRole("heading", { name: `Transition: to_${to}` }).waitFor();
  }
  await page.getByText("No errors").waitFor();

  const box = await state(page, "closed").boundingBox();
  await drag(page, state(page, "closed"), { ...box, y: box.y + 100 });
  const dropped = await state(page, "closed").boundingBox();
  expect(dropped.y).toBeGreaterThan(box.y + 50);
  await page.keyboard.press("Control+z");
  await expect.poll(() => state(page, "closed").boundingBox(), { timeout: 20_000 }).toEqual(box);
  await button(page, "Redo").click();
  await publish(page, 1);

  const { yaml } = await published("returns");
  expect(commented.split("\n").filter((line) => !yaml.split("\n").includes(line))).toEqual([
    "  closed: [0, 240]",
  ]);
  expect(parse(yaml).layout.closed[1]).toBeGreaterThan(290);
  await tab(page, "YAML");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toBe(yaml);
});

test("on a phone, a draft outlives a colleague's version, and a team gets its first member", async () => {
  const { yaml, version } = await published("complaint");
  const page = await app.open("/acme/workflows/edit/complaint", {
    as: "operator",
    ...PHONE,
    colorScheme: "dark",
  });
  const panel = page.getByRole("region", { name: "Details" });
  await panel.getByRole("button", { name: /^Passed to a supervisor/ }).click();
  await panel.getByLabel("Team", { exact: true }).fill("managers");
  await panel.getByLabel("Name").fill("raised");
  await button(panel, "Rename").click();
  await page.getByRole("heading", { name: "State: raised" }).waitFor();
  await expectAccessible(page);

  await button(page, "Publish").click();
  await (await app.staff("owner")).call("/shops/acme/workflows", { yaml: `# Theirs\n${yaml}` });
  const dialog = page.getByRole("dialog");
  await button(dialog, "Publish").click();
  await dialog
    .getByText(`owner published version ${version + 1} while you were editing.`)
    .waitFor();
  await dialog.getByText("-# Theirs").waitFor();
  await button(dialog, "Publish mine anyway").click();
  await page.getByText(`Version ${version + 2} is published.`).waitFor();
  expect(parse((await published("complaint")).yaml).states.raised.entry[0].team).toBe("managers");

  await page.locator(".back").click();
  await page.getByRole("link", { name: "Team" }).click();
  const hint = page.getByRole("status").filter({ hasText: /nobody is in:.*managers/ });
  await hint.waitFor();
  await button(page.getByRole("row", { name: /operator/ }), "Edit").click();
  await page.getByLabel("managers").check();
  await button(page, "Save").click();
  await hint.waitFor({ state: "detached" });
  const { members } = await call("/shops/acme/team");
  expect(members.find(({ name }) => name === "operator").skills).toContain("managers");
});
