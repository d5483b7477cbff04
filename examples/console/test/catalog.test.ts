import { describeBrowser } from "@askshelf/testkit";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { expectAccessible, PHONE, useConsole } from "./harness.ts";

const VITAMINS = Array.from({ length: 30 }, (_, place) => `v${place},Vitamin ${place},5.00`);

describeBrowser("the catalog", () => {
  const app = useConsole({ csv: ["id,title,price", "mg,Magnesium,9.00", ...VITAMINS].join("\n") });
  const found = async (q) => {
    const response = await fetch(`${app.server.url}/v1/shops/acme/search?q=${q}`);
    return (await response.json()).products;
  };

  test("maps a GBK file's columns, asks before a large removal, and rolls back", async () => {
    const page = await app.open("/acme/catalog", { as: "operator" });
    const press = (name) => page.getByRole("button", { name }).click();
    const drop = (buffer) =>
      page
        .getByLabel("Drop a file")
        .setInputFiles({ name: "货品.csv", mimeType: "text/csv", buffer });

    await drop(Buffer.alloc(0));
    await page.getByRole("alert").getByText("empty").waitFor();
    const rows =
      "叫法,卖多少,哪里来,备忘\r\n杭白菊花茶,12.50,浙江桐乡,老王供货\r\n宁夏枸杞,30.00,宁夏中宁,快过期了\r\n";
    await drop(iconv.encode(rows, "gbk"));
    await page.getByLabel("叫法").selectOption("Product name");
    await page.getByLabel("哪里来").selectOption("Another public detail");
    await expectAccessible(page);
    await press("Preview with these columns");
    await page.getByText("$12.50").waitFor();
    await press("Import 2 products");

    await page.getByRole("dialog", { name: "Remove most of your products?" }).waitFor();
    await expectAccessible(page);
    expect(await found("magnesium")).toHaveLength(1);
    await press("Import anyway");
    await page.getByText("version 2 of your catalog").waitFor();
    const [tea] = await found("菊花");
    expect(tea).toMatchObject({
      title: "杭白菊花茶",
      specs: [{ name: "哪里来", value: "浙江桐乡" }],
    });
    expect(JSON.stringify(tea)).not.toContain("老王");

    await page.getByRole("link", { name: "Versions" }).click();
    await press("Roll back");
    await page.getByRole("dialog").getByRole("button", { name: "Roll back" }).click();
    await page.getByText("Version 3").waitFor();
    expect(await found("magnesium")).toHaveLength(1);
    await expectAccessible(page);
    expect(await page.getByRole("link", { name: "Settings" }).count()).toBe(0);
  });

  test("on a phone: documents, synonyms, an explained search and the feed", async () => {
    const page = await app.open("/acme/catalog/documents", { as: "operator", ...PHONE });
    const go = (name) => page.getByRole("link", { name, exact: true }).click();
    const save = () => page.getByRole("button", { name: "Save" }).click();

    await page.getByText("No documents yet").waitFor();
    const buffer = Buffer.from("# Returns\n\nWithin 30 days.");
    await page
      .getByLabel("Drop documents")
      .setInputFiles({ name: "our returns.md", mimeType: "", buffer });
    await page.getByRole("link", { name: "Returns" }).waitFor();
    await expectAccessible(page);

    await go("Synonyms");
    await page.getByRole("textbox").fill("镁片，magnesium\nlonely");
    await save();
    await page.getByText("“lonely” has only one phrase").waitFor();
    await page.getByRole("textbox").fill("镁片，magnesium");
    await save();
    await page.getByText("Saved").waitFor();
    await expectAccessible(page);

    await go("Search");
    await page.getByRole("searchbox").fill("镁片");
    await page.getByText("Synonym: magnesium").waitFor();
    expect(new URL(page.url()).searchParams.get("q")).toBe("镁片");
    await expectAccessible(page);

    await go("Feed");
    await page.getByRole("button", { name: "Schedule a feed" }).click();
    await page.getByLabel("Address").fill(`${app.server.url}/feed.csv?key=hidden`);
    await save();
    await page.getByText("The last read changed nothing").waitFor();
    expect(await page.locator("main").innerText()).not.toContain("hidden");
    await expectAccessible(page);
  });
});
