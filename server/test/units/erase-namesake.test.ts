import { startAskshelf } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";

test("erasing a name that two shoppers share asks which, and spares the other", async () => {
  const server = await startAskshelf();
  onTestFinished(() => server.stop());
  const { installation } = server;
  await server.addShop("acme");
  await installation.query(`
    insert into visitors (shop_id, issuer, subject)
    values ('acme', 'shop', 'mei'), ('acme', 'account', 'mei')`);
  const erase = ["profiles", "erase", "mei", "--shop", "acme", "--yes"];

  expect(await installation.run(erase)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--issuer"),
  });
  await installation.succeed([...erase, "--issuer", "account"]);
  expect(await installation.query("select issuer from visitors")).toEqual([{ issuer: "shop" }]);
});
