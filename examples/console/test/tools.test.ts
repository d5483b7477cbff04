import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { describeBrowser, freePort, stopProcess } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { expectAccessible, useConsole } from "./harness.ts";

const manual = await readFile(new URL("../../../docs/tools.md", import.meta.url), "utf8");
const sample = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];

describeBrowser("the shop's tools", () => {
  const app = useConsole({ env: { ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" } });

  test("an owner adds one, and tries it on the manual's receiver", async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    const page = await app.open("/acme/tools/new");
    const press = (name) => page.getByRole("button", { name, exact: true }).last().click();

    await page.getByLabel("URL").fill(url);
    const parameters = page.getByLabel("Parameters");
    const starter = await parameters.inputValue();
    for (const [written, cause] of [
      ["type: [", "Parameters: this is neither YAML nor JSON"],
      [starter.replace("number:", "customer_id:"), "looks like the shopper's identity"],
    ]) {
      await parameters.fill(written);
      await press("Save");
      await page.getByText(cause).waitFor();
    }
    await expectAccessible(page);
    await parameters.fill(starter);
    await press("Save");
    const env = { PORT: String(port), TOOL_SECRET: await page.getByText("whsec_").innerText() };
    await press("Done");

    const receiver = spawn(process.execPath, ["--input-type=module", "-e", sample("js")], { env });
    onTestFinished(() => stopProcess(receiver, "SIGTERM"));
    const unsigned = async () => (await fetch(url, { method: "POST", body: "{}" })).status;
    await expect.poll(unsigned, { timeout: 20_000 }).toBe(401);

    // The manual's contract replaces it, and the secret stays.
    const { name, ...contract } = parse(sample("yaml"));
    const owner = await app.staff();
    await owner.call(`/shops/acme/tools/${name}`, { ...contract, url }, { method: "PUT" });

    await press("Try");
    for (const [customer, orders] of [
      ["42", [{ number: "A1043", status: "shipped" }]],
      ["43", []],
    ]) {
      await page.getByLabel("Customer’s id").fill(customer);
      await press("Call");
      const result = async () => JSON.parse(await page.locator(".tool-result").innerText());
      await expect.poll(result, { timeout: 20_000 }).toEqual({ orders });
    }
    await press("Close");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press("Download OpenAPI"),
    ]);
    expect(await readFile(await download.path(), "utf8")).toContain(
      '"operationId": "order_status"',
    );
    await press("Remove order_status");
    await press("Remove");
    await page.getByText("No tools yet").waitFor();
  });
});
