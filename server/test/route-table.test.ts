// Generated from /openapi.json, which lists every route that needs a token.
import { randomUUID } from "node:crypto";
import { addStaff, Shopper, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";

const ROLES = ["support", "operator", "owner"];
const BACK_OFFICE = "https://acme.example";

let server;
let routes;
/** Each has a token, and the accesses that it must pass. */
let callers;

beforeAll(async () => {
  server = await startAskshelf({ env: { ASKSHELF_RATE_LIMIT: "off" } });
  await server.addShop("acme", { origin: BACK_OFFICE });
  await server.addShop("rival", { origin: "https://rival.example" });
  const shopper = await Shopper.arrive(server.url, "acme");
  await shopper.ask("Hello");

  const key = async (shop, role) =>
    (await server.installation.succeed(["key", "add", "--shop", shop, "--role", role])).trim();
  callers = [
    { name: "no token", passes: [] },
    { name: "a made-up token", token: "made-up", passes: [] },
    { name: "a shopper", token: shopper.token, passes: ["shopper"] },
    { name: "another shop's key", token: await key("rival", "owner"), passes: [] },
    { name: "a support key", token: await key("acme", "support"), passes: ["support"] },
    {
      name: "another shop's owner",
      token: await addStaff(server, "rival", "rival", "owner"),
      passes: ["user"],
    },
  ];
  for (const [rank, role] of ROLES.entries()) {
    const token = await addStaff(server, role, "acme", role);
    callers.push({ name: role, token, passes: ["user", ...ROLES.slice(0, rank + 1)] });
  }

  const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
  routes = [];
  for (const [pattern, methods] of Object.entries(paths)) {
    for (const [method, { "x-access": access }] of Object.entries(methods)) {
      routes.push({ method: method.toUpperCase(), pattern, access, path: await fill(pattern) });
    }
  }
});
afterAll(() => server.stop());

/** A path to something that acme really has, so that a refusal cannot be a mere 404. */
async function fill(pattern) {
  const table = /^\/v1\/(?:staff\/(\w+)|(conversations))\/\{id\}/.exec(pattern)?.slice(1).join("");
  const path = table ? pattern.replace("{id}", await rowOf(table)) : pattern;
  return path.replace("{shop}", "acme").replace(/\{\w+\}/g, () => randomUUID());
}

/** The id of one of acme's rows. A table that has none gets a bare one. */
async function rowOf(table) {
  const query = (...args) => server.installation.query(...args);
  const [row] = await query(`select id from ${table} where shop_id = 'acme'`);
  if (row) return row.id;
  const required = await query(
    `select column_name from information_schema.columns
    where table_name = $1 and column_default is null and column_name not in ('id', 'shop_id')`,
    [table],
  );
  for (const { column_name } of required) {
    await query(`alter table ${table} alter "${column_name}" drop not null`);
  }
  await query(`insert into ${table} (id, shop_id) values (gen_random_uuid(), 'acme')`);
  return rowOf(table);
}

/** The body is broken, so that nothing is changed and a late guard would show as a 400. */
async function call({ method, path }, token, origin) {
  const response = await fetch(server.url + path, {
    method,
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...(origin && { origin }),
    },
    body: method === "GET" ? undefined : "{",
  });
  await response.body?.cancel();
  return response;
}

const guarded = () => routes.filter(({ access }) => access !== "open");
const nameOf = ({ method, pattern }) => `${method} ${pattern}`;

test("under /v1/staff, only signing in is open to those who are not staff", () => {
  const staffRoutes = routes.filter(({ pattern }) => pattern.startsWith("/v1/staff/"));
  const notForStaff = staffRoutes.filter(({ access }) => ![...ROLES, "user"].includes(access));
  expect(staffRoutes.length).toBeGreaterThan(15);
  expect(notForStaff.map(nameOf)).toEqual(["POST /v1/staff/login"]);
});

test("every route refuses each caller that it is not declared open to, before reading the body", async () => {
  for (const route of guarded()) {
    for (const { name, token } of callers.filter(({ passes }) => !passes.includes(route.access))) {
      const hidesResource = name.startsWith("another") && /staff\/\w+\/\{id\}/.test(route.pattern);
      const { status } = await call(route, token);
      expect(hidesResource ? [404] : [401, 403], `${nameOf(route)}: ${name}`).toContain(status);
    }
  }
});

test("every route lets its least caller in from the shop's origin, and not from another's", async () => {
  for (const route of guarded()) {
    const { token } = callers.find(
      ({ name, passes }) => passes.includes(route.access) && !name.startsWith("another"),
    );
    const { status, headers } = await call(route, token, BACK_OFFICE);
    expect([401, 403], nameOf(route)).not.toContain(status);
    expect(headers.get("access-control-allow-origin"), nameOf(route)).toBe(BACK_OFFICE);
    expect((await call(route, token, "https://rival.example")).status, nameOf(route)).toBe(403);

    const preflight = await fetch(server.url + route.path, {
      method: "OPTIONS",
      headers: { origin: BACK_OFFICE, "access-control-request-method": route.method },
    });
    expect(preflight.headers.get("access-control-allow-methods")).toContain(route.method);
  }
});

test("every changing staff route is audited, but for those that store nothing of note", async () => {
  const isChatter = (route) => /\/(read|typing|workflow-checks|rehearsals)$/.test(nameOf(route));
  const changing = guarded()
    .filter(({ method, access }) => method !== "GET" && access !== "shopper")
    .filter((route) => !isChatter(route));
  await server.installation.query("delete from audit_entries");
  for (const route of changing) await call(route, callers.at(-1).token);
  const entries = await server.installation.query("select route from audit_entries order by id");
  expect(entries.map(({ route }) => route.replace(/:(\w+)/g, "{$1}"))).toEqual(
    changing.map(nameOf),
  );
});
