import { startAskshelf } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";

const TOKEN = "a-token-for-the-metrics";

test("a scrape does not count its own queries as waiting", async () => {
  const server = await startAskshelf({ env: { ASKSHELF_METRICS_TOKEN: TOKEN } });
  onTestFinished(() => server.stop());
  const headers = { authorization: `Bearer ${TOKEN}` };
  for (let scrape = 0; scrape < 10; scrape++) {
    const text = await (await fetch(`${server.url}/metrics`, { headers })).text();
    expect(text).toMatch(/^askshelf_pool_waiting 0$/m);
    expect(text).toMatch(/^askshelf_outbox_backlog 0$/m);
  }
});
