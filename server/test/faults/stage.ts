import { findPostgres, Installation, startAskshelf, startPostgres } from "@askshelf/testkit";
import { startModel } from "./model.ts";
import { createNetwork } from "./network.ts";
import { catalogOf, SHOPS } from "./shops.ts";

/** Two instances with their shops, on a PostgreSQL that no other test needs. */
export async function setStage(stops, { turnSeconds }) {
  const postgres = await startPostgres(findPostgres());
  stops.push(postgres.stop);
  const model = await startModel();
  stops.push(model.close);
  const installation = await Installation.create({
    env: {
      DATABASE_URL: postgres.url,
      ASKSHELF_RATE_LIMIT: "off",
      ASKSHELF_TURN_SECONDS: String(turnSeconds),
    },
    blank: true,
  });
  stops.push(() => installation.remove());
  const servers = await Promise.all(
    [0, 1].map((instance) => startAskshelf({ installation, env: model.envFor(instance) })),
  );

  const keys = {};
  for (const shop of SHOPS) await servers[0].addShop(shop, { csv: catalogOf(shop) });
  await Promise.all(
    SHOPS.map(async (shop) => {
      keys[shop] = (await installation.succeed(["key", "add", "--shop", shop])).trim();
    }),
  );
  const query = (statement, values) => installation.query(statement, values);
  return { postgres, model, servers, keys, query, network: createNetwork(servers) };
}
