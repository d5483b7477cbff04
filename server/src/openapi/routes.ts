import * as protocol from "@askshelf/protocol";
import swagger from "@fastify/swagger";
import {
  createJsonSchemaTransform,
  createJsonSchemaTransformObject,
} from "fastify-type-provider-zod";
import { z } from "zod";
import { version } from "../../../package.json";
import { type Api, OPEN_AND_UNLISTED } from "../http/api.ts";
import type { Settings } from "../settings/settings.ts";
import { tidyComponents } from "./components.ts";
import { describeOperation } from "./operation.ts";

const DESCRIPTION =
  "`x-access` says who may call an operation: anyone (`open`), a visitor (`shopper`), " +
  "any signed-in staff user (`user`), or staff with at least that role in the shop.";

/** Describes every route added after it. The work waits until the document is first asked for. */
export async function openApiRoutes(api: Api, { publicUrl, basePath }: Settings): Promise<void> {
  const options = { schemaRegistry: namedShapes(), zodToJsonConfig: { override: addDescription } };
  const toJsonSchema = createJsonSchemaTransform(options);
  const withComponents = createJsonSchemaTransformObject(options);
  await api.register(swagger, {
    stripBasePath: false,
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "Askshelf",
        version,
        description: DESCRIPTION,
        license: { name: "MIT", identifier: "MIT" },
      },
      servers: [{ url: publicUrl ?? (basePath || "/") }],
      components: { securitySchemes: { bearer: { type: "http", scheme: "bearer" } } },
    },
    transform: (document) => toJsonSchema({ ...document, ...describeOperation(document.route) }),
    transformObject: (document) => tidyComponents(withComponents(document)),
  });
  api.get("/openapi.json", OPEN_AND_UNLISTED, () => api.swagger());
}

/** The protocol's objects, choices and unions, each under the name that it is exported by. */
function namedShapes(): z.core.$ZodRegistry<{ id?: string }> {
  const registry = z.registry<{ id?: string }>();
  for (const [id, shape] of Object.entries<unknown>(protocol)) {
    const isWorthAName =
      shape instanceof z.ZodObject || shape instanceof z.ZodEnum || shape instanceof z.ZodUnion;
    if (isWorthAName && !registry.has(shape)) registry.add(shape, { id });
  }
  return registry;
}

/** The names are kept out of zod's global registry, which a host shares. `.describe()` writes there. */
const addDescription: z.core.ToJSONSchemaParams["override"] = ({ zodSchema, jsonSchema }) => {
  const description = z.globalRegistry.get(zodSchema)?.description;
  if (description) jsonSchema.description = description;
};
