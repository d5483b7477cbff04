// Copied into a developer's project, beside the types generated there, and compiled strictly.
import { EventSourceParserStream } from "eventsource-parser/stream";
import createClient from "openapi-fetch";
import { Webhook } from "standardwebhooks";
import type { components, paths } from "./api.js";
import type { paths as toolPaths } from "./tools.js";

type Shapes = components["schemas"];
const given = JSON.parse(process.argv[2]);
const anyone = createClient<paths>({ baseUrl: given.url });
const signedIn = (token: string): typeof anyone =>
  createClient<paths>({ baseUrl: given.url, headers: { authorization: `Bearer ${token}` } });

async function ok<Data>(call: Promise<{ data?: Data; error?: unknown }>): Promise<Data & {}> {
  const { data, error } = await call;
  if (!data) throw new Error(JSON.stringify(error));
  return data;
}

const path = { shop: "acme" };
const params = { path };
const login = { username: "owner", password: given.password };
const owner = signedIn((await ok(anyone.POST("/v1/staff/login", { body: login }))).token);
const visit = { params, body: { identity: given.identity } };
const shopper = signedIn((await ok(anyone.POST("/v1/shops/{shop}/visitors", visit))).token);
const conversation = await ok(shopper.POST("/v1/conversations"));

async function ask(text: string): Promise<Shapes["Message"]> {
  const stream = await ok(
    shopper.POST("/v1/conversations/{id}/messages", {
      params: { path: conversation },
      body: { id: crypto.randomUUID(), text },
      parseAs: "stream",
    }),
  );
  const events = stream.pipeThrough(new TextDecoderStream());
  for await (const { event: type, data } of events.pipeThrough(new EventSourceParserStream())) {
    const event: Shapes["TurnEvent"] = { type, ...JSON.parse(data) };
    if (event.type === "done") return event.message;
  }
  throw new Error(`No answer to "${text}".`);
}

async function catalog(): Promise<unknown> {
  await ok(
    owner.POST("/v1/staff/shops/{shop}/catalog/imports", {
      params: { path, query: { name: "tea.csv" } },
      headers: { "content-type": "application/octet-stream" },
      body: "id,title,price\ntea,Green tea,4.50",
      bodySerializer: (file) => file,
    }),
  );
  const { cards } = await ask("Do you have tea?");
  // @ts-expect-error: an amount is a string, which shows that the types are not any.
  const price: number | undefined = cards[0].variants[0].price?.amount;
  return price;
}

async function cases(): Promise<unknown> {
  const complaint = { params: { path: { ...path, name: "complaint" } } };
  const first = await ok(owner.GET("/v1/staff/shops/{shop}/workflows/{name}", complaint));
  const publish = (comment: string) =>
    owner.POST("/v1/staff/shops/{shop}/workflows", {
      params,
      body: { yaml: `# ${comment}\n${first.yaml}`, basedOn: first.version },
    });
  await ok(publish("Mine"));
  const stale = await publish("A colleague's");

  await ask("I want to make a complaint about your service");
  const [{ id }] = (await ok(shopper.GET("/v1/cases"))).cases;
  const { version, events } = await ok(
    owner.GET("/v1/staff/cases/{id}", { params: { path: { id } } }),
  );
  return { stale: stale.error?.error.code, version, first: events[0].type };
}

async function proposals(): Promise<unknown> {
  const { proposalId: id = "" } = await ask("Please cancel order A10023");
  const decision = { params: { path: { id } }, body: { confirm: true } };
  return (await ok(shopper.POST("/v1/proposals/{id}", decision))).status;
}

/** Calls the shop's own service as the server would, and then through the server. */
async function tools(): Promise<unknown> {
  const body = {
    tool: "order_status",
    shop: "acme",
    locale: "en",
    idempotencyKey: "one",
    identity: { issuer: "shop", subject: "ann", claims: {} },
    input: { number: "A1" },
  } as const;
  const now = new Date();
  const direct = await ok(
    createClient<toolPaths>({ baseUrl: given.serviceUrl }).POST("/orders#order_status", {
      body,
      headers: {
        "webhook-signature": new Webhook(given.secret).sign("one", now, JSON.stringify(body)),
      },
      params: {
        header: {
          "webhook-id": "one",
          "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
          "idempotency-key": "one",
        },
      },
    }),
  );
  const trial = await ok(
    owner.POST("/v1/staff/shops/{shop}/tools/{name}/try", {
      params: { path: { ...path, name: body.tool } },
      body: { input: body.input, identity: body.identity },
    }),
  );
  return { direct: direct.orders[0].status, tried: trial.result };
}

for (const use of [catalog, proposals, cases, tools]) console.log(JSON.stringify(await use()));
