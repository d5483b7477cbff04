import { startAskshelf } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";

test("a shop made again under its old id is searched in its own catalog", async () => {
  const server = await startAskshelf();
  onTestFinished(() => server.stop());
  const titles = async () => {
    const response = await fetch(`${server.url}/v1/shops/acme/search?q=tea`);
    return (await response.json()).products.map(({ title }) => title);
  };
  await server.addShop("acme", { csv: "id,title,price\n1,Old tea,3" });
  expect(await titles()).toEqual(["Old tea"]);

  await server.installation.succeed(["shop", "remove", "acme", "--yes"]);
  await server.addShop("acme", { csv: "id,title,price\n2,New tea,4" });
  expect(await titles()).toEqual(["New tea"]);
});
