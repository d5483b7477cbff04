import { pathToFileURL } from "node:url";
import { SignJWT } from "jose";
import { z } from "zod";
import { hasDemoCatalog } from "../catalog/demo-catalog.ts";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { shortHash } from "../short-hash.ts";
import { secretsOf } from "../visitors/identity-secrets.ts";
import { demoSecretId, demoTools } from "./demo-orders.ts";
import { type DemoShop, demoPath, readDemoShops } from "./demo-shops.ts";

interface OrderService {
  serveOrders(request: Request, shop: { secret: string; currency: string }): Promise<Response>;
}

const config = { access: "open" } as const;

/** The backend that a real shop would run itself: its sign-in, and its order service. */
export async function demoRoutes(api: Api, services: Services): Promise<void> {
  const orders: OrderService = await import(pathToFileURL(demoPath("order-service.js")).href);
  for (const shop of await readDemoShops()) {
    await api.register(
      async (backend: Api) => {
        signInRoute(backend, services, shop);
        await backend.register(async (raw: Api) => orderRoute(raw, services, shop, orders));
      },
      { prefix: `/demo/api/${shop.id}` },
    );
  }
}

function signInRoute(api: Api, { db, limiter }: Services, shop: DemoShop): void {
  const body = z.object({ customer: z.string(), browser: z.string().min(16).max(100) });
  api.post("/identity", { config, schema: { hide: true, body } }, async (request, reply) => {
    await limiter.count(db, { visitorsPerAddress: request.ip });
    const customer = shop.customers.find(({ id }) => id === request.body.customer);
    const key = (await secretsOf(db, shop.id)).find(({ id }) => id === demoSecretId(shop.id));
    if (!customer || !key || !(await hasDemoCatalog(db, shop.id))) {
      throw new Refusal("not_found", "This shop has no such sample customer.");
    }
    reply.header("cache-control", "no-store");
    return new SignJWT({ name: customer.name, tier: customer.tier })
      .setProtectedHeader({ alg: "HS256" })
      .setSubject(`sample-${customer.id}-${shortHash(request.body.browser)}`)
      .setAudience(shop.id)
      .setExpirationTime("5m")
      .sign(Buffer.from(key.secret));
  });
}

function orderRoute(api: Api, { db }: Services, shop: DemoShop, orders: OrderService): void {
  // A signature is of the very bytes.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("*", { parseAs: "string" }, (_, body, done) => done(null, body));

  const schema = { hide: true, params: z.object({ name: z.string() }), body: z.string() };
  api.post("/tools/:name", { config, schema }, async ({ params, headers, body }) => {
    const tool = (await demoTools(db, shop.id)).find(
      ({ contract }) => contract.name === params.name,
    );
    if (!tool) throw new Refusal("not_found", "The demo has no such tool.");
    const request = new Request(tool.contract.url, {
      method: "POST",
      headers: headers as Record<string, string>,
      body,
    });
    return orders.serveOrders(request, { secret: tool.secret, currency: shop.currency });
  });
}
