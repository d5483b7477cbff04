import { text } from "node:stream/consumers";
import { ToolContract } from "@askshelf/protocol";
import { serveLocally } from "@askshelf/testkit";
import { openDatabase } from "../src/database/open-database.ts";
import { storeTool } from "../src/shop-tools/tool-rows.ts";

/** A tool service. `answer` gets each call's body, and gives a status and JSON, or never ends. */
export async function startToolService(answer) {
  const calls = [];
  const server = await serveLocally(async (request, response) => {
    const body = await text(request).catch(() => "");
    if (!body) return;
    const call = JSON.parse(body);
    calls.push(call);
    const [status, json] = await answer(call);
    if (!status) return response.destroy();
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  return { ...server, calls };
}

export async function addTool({ env, dataDir }, name, url, more = {}) {
  const contract = ToolContract.parse({
    name,
    url,
    title: name,
    description: name,
    changes: false,
    needsSignIn: false,
    parameters: { type: "object", properties: { order: { type: "string" } } },
    response: { type: "object", properties: { status: { type: "string" } }, required: ["status"] },
    ...more,
  });
  const db = await openDatabase({ url: env.DATABASE_URL, dataDir });
  await storeTool(db, "acme", contract).finally(() => db.close());
}
