// A developer's project, with the built package: the manual's sample and a generated client.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, symlink } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import {
  addStaff,
  Installation,
  PASSWORD,
  Staffer,
  signerFor,
  stopProcess,
} from "@askshelf/testkit";
import { Validator } from "@seriousme/openapi-schema-validator";
import { transformSync } from "esbuild";
import openapiTypes, { astToString } from "openapi-typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { seedShop } from "../../../packages/testkit/src/seed-shop.ts";
import { cancelOrder, orderStatus, startToolService } from "../tool-service.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const INSTALLED = "fastify zod openapi-fetch eventsource-parser standardwebhooks @types".split(" ");

let project, service, document, app, url, owner;

async function run(program, args, cwd = project.folder) {
  const failed = (error) => Promise.reject(new Error(`${error.stdout}${error.stderr}`));
  return (await promisify(execFile)(program, args, { cwd }).catch(failed)).stdout;
}

beforeAll(async () => {
  [project, service] = await Promise.all([Installation.create(), startToolService()]);
  const modules = join(project.folder, "node_modules");
  await mkdir(modules);
  await symlink(ROOT, join(modules, "askshelf"));
  for (const name of INSTALLED)
    await symlink(join(ROOT, "node_modules", name), join(modules, name));

  const manual = await readFile(join(ROOT, "docs/embedding.md"), "utf8");
  const [, sample] = /```ts\n(.*?)```/s.exec(manual);
  await project.write("package.json", '{ "type": "module" }');
  await project.write("app.ts", sample);
  await project.write("app.js", transformSync(sample, { loader: "ts" }).code);
  app = spawn(process.execPath, ["app.js"], {
    cwd: project.folder,
    env: { PORT: "0", ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1", ASKSHELF_LOG_LEVEL: "error" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const listening = once(app.stdout, "data");
  document = JSON.parse(await project.succeed(["openapi"], { ASKSHELF_DATA_DIR: "untouched" }));
  url = `${String(await listening).trim()}/adviser`;

  await seedShop(project, "acme", { csv: "" });
  const token = await addStaff({ installation: project, url }, "owner", "acme", "owner");
  owner = new Staffer(url, token);
});
afterAll(async () => {
  if (app) await stopProcess(app, "SIGTERM");
  await Promise.all([service.close(), project.remove()]);
});

test("askshelf openapi prints the server's document without a database, and it is valid", async () => {
  expect(existsSync(join(project.folder, "untouched"))).toBe(false);
  const served = await (await fetch(`${url}/openapi.json`)).json();
  expect({ ...document, servers: [{ url: "/adviser" }] }).toEqual(served);
  expect(await new Validator().validate(served)).toEqual({ valid: true });
});

test("every operation has its own id, a tag, its path's parameters, an answer and errors", () => {
  const ids = [];
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const { operationId, summary, tags, parameters = [], responses } = operation;
      ids.push(operationId);
      const inPath = parameters.filter((one) => one.in === "path").map(({ name }) => `{${name}}`);
      expect(inPath, operationId).toEqual(path.match(/\{\w+\}/g) ?? []);
      expect([typeof summary, tags.length], operationId).toEqual(["string", 1]);
      expect(Object.keys(responses).join(), operationId).toMatch(/^20\d,4XX,5XX$/);
      // A route without a response schema is described as giving {}, which no read does.
      const answer = responses[200]?.content["application/json"]?.schema;
      if (method === "get") expect(answer?.properties, operationId).not.toEqual({});
    }
  }
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(ids).toEqual(expect.arrayContaining(["postConversationMessages", "getStaffShopCases"]));
});

test("the sample and a generated client compile, and the client uses the API and a tool", async () => {
  const orders = `${service.url}/orders`;
  for (const tool of [orderStatus(orders), { ...cancelOrder(orders), purpose: "cancel_order" }]) {
    service.secrets[tool.name] = (await owner.call("/shops/acme/tools", tool)).secret;
  }
  const documents = { api: document, tools: await owner.call("/shops/acme/tools/openapi") };
  for (const [name, described] of Object.entries(documents)) {
    const types = await openapiTypes(JSON.stringify(described), { defaultNonNullable: false });
    await project.write(`${name}.d.ts`, astToString(types));
  }
  await copyFile(new URL("client.ts", import.meta.url), join(project.folder, "client.ts"));
  const flags = "--strict --skipLibCheck --module nodenext --target es2022 --types node";
  await run(join(ROOT, "node_modules/.bin/tsc"), [...flags.split(" "), "app.ts", "client.ts"]);

  const { secret } = await owner.call("/shops/acme/identity-secrets", {});
  const given = {
    url,
    password: PASSWORD,
    identity: await signerFor(secret, "acme")("ann"),
    serviceUrl: service.url,
    secret: service.secrets.order_status,
  };
  const output = await run(process.execPath, ["client.js", JSON.stringify(given)]);
  expect(
    output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    "4.50",
    "done",
    { stale: "conflict", version: 2, first: "opened" },
    { direct: "shipped", tried: { orders: [{ number: "A1", status: "shipped" }] } },
  ]);
});

test("the manual's sample adds its names, and its process ends when it is closed", async () => {
  const { tools, conditions, actions } = await owner.call("/shops/acme/registry");
  const added = [tools[0], conditions.at(-1).name, actions.at(-1).name];
  expect(added).toEqual(["loyalty_points", "has_points", "print_case"]);
  // The package has its own copy of zod, which must see what the developer's copy was told.
  expect(conditions.at(-1).parameters.properties.least.label).toEqual({ en: "Points", zh: "积分" });
  const identity = { issuer: "shop", subject: "ann", claims: {} };
  const trial = await owner.call("/shops/acme/tools/loyalty_points/try", { identity });
  expect(trial.result).toEqual({ points: 120 });

  app.kill("SIGTERM");
  expect(await once(app, "exit")).toEqual([0, null]);
});
