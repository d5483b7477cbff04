import { inLanguage, type ToolContract, ToolRefusal, ToolRequest } from "@askshelf/protocol";
import { z } from "zod";
import type { Shop } from "../shops/shops.ts";

type Json = Record<string, unknown>;

const HEADERS = {
  "webhook-id": "The idempotency key",
  "webhook-timestamp": "When this attempt was signed, in seconds. Refuse an old one",
  "idempotency-key": "The same in every attempt at one call",
};

const SIGNATURE = {
  type: "apiKey",
  in: "header",
  name: "webhook-signature",
  description: "As https://www.standardwebhooks.com specifies, with the tool's own secret",
};

/** The requests that the shop's service must serve. */
export function toolsAsOpenApi(shop: Shop, contracts: ToolContract[]): Json {
  const paths: Json = {};
  for (const contract of contracts) {
    const { origin, pathname } = new URL(contract.url);
    // A path has room for one POST, and tools may share theirs. No client sends a fragment.
    const path = pathname in paths ? `${pathname}#${contract.name}` : pathname;
    paths[path] = { servers: [{ url: origin }], post: operationOf(shop, contract) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: `Tools of ${shop.settings.name ?? shop.id}`,
      description: "The signed requests that Askshelf sends to this shop's own services.",
      version: String(shop.toolsVersion),
    },
    security: [{ signature: [] }],
    paths,
    components: { securitySchemes: { signature: SIGNATURE } },
  };
}

function operationOf(shop: Shop, contract: ToolContract): Json {
  const headers = Object.entries(HEADERS).map(([name, description]) => ({
    name,
    in: "header",
    description,
  }));
  // Without their values, which may be keys.
  const query = [...new Set(new URL(contract.url).searchParams.keys())].map((name) => ({
    name,
    in: "query",
  }));
  return {
    operationId: contract.name,
    summary: inLanguage(contract.title, shop.locale),
    description: contract.description,
    "x-changes": contract.changes,
    "x-timeout-ms": contract.timeoutMs,
    parameters: [...headers, ...query].map((one) => ({
      ...one,
      required: true,
      schema: { type: "string" },
    })),
    requestBody: { required: true, content: asJson(requestSchema(shop, contract)) },
    responses: {
      200: {
        description: "The result. Undeclared fields are dropped.",
        content: asJson(contract.response),
      },
      "4XX": {
        description: "Nothing was done. It is not retried.",
        content: asJson(schemaOf(ToolRefusal)),
      },
    },
  };
}

function requestSchema(shop: Shop, { name, needsSignIn, parameters }: ToolContract): Json {
  const { identity } = ToolRequest.shape;
  const schema = schemaOf(
    ToolRequest.extend({
      tool: z.literal(name),
      shop: z.literal(shop.id),
      identity: needsSignIn ? identity.unwrap() : identity,
    }),
  );
  return { ...schema, properties: { ...(schema.properties as Json), input: parameters } };
}

function schemaOf(shape: z.ZodType): Json {
  const { $schema, ...schema } = z.toJSONSchema(shape, { io: "input" });
  return schema;
}

function asJson(schema: Json): Json {
  return { "application/json": { schema } };
}
