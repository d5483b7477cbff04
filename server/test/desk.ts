import { addStaff, Shopper, Staffer, startAskshelf, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";

const CSV = "id,title,price,cautions\nbean,Bean bar,3,Contains soy.\noat,Oat bar,4,";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });
export const codeOf = async (response) => (await response.json()).error?.code;

/** A shop with two support staff, and a new shopper for each test. */
export function useDesk() {
  const desk = {
    /** Posts to a route of the shopper's conversation. */
    post: (route, body = {}, method = "POST") =>
      desk.shopper.request(`${desk.shopper.path}/${route}`, { body, method }),
    /** The staff path of that conversation. */
    at: (route = "") => `/conversations/${desk.shopper.conversationId}${route}`,
    query: (statement, values) => desk.server.installation.query(statement, values),
    lapse: () =>
      desk.query(
        "update conversations set waiting_until = now() where id = $1 and waiting_until is not null",
        [desk.shopper.conversationId],
      ),
    async isListed(view, staffer = desk.ann) {
      const { conversations } = await staffer.call(`/shops/acme/conversations?limit=200&${view}`);
      return conversations.some(({ id }) => id === desk.shopper.conversationId);
    },
  };
  beforeAll(async () => {
    desk.provider = await startProvider();
    desk.server = await startAskshelf({
      env: { ...desk.provider.env, ASKSHELF_RATE_LIMIT: "off" },
    });
    await desk.server.addShop("acme", { csv: CSV });
    for (const name of ["ann", "bo"]) {
      desk[name] = new Staffer(
        desk.server.url,
        await addStaff(desk.server, name, "acme", "support"),
      );
    }
  });
  beforeEach(async () => {
    desk.provider.play(() => ({ text: "Noted." }));
    desk.shopper = await Shopper.arrive(desk.server.url, "acme");
  });
  afterAll(() => Promise.all([desk.provider.close(), desk.server.stop()]));
  return desk;
}
