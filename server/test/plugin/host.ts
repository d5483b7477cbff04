import cors from "@fastify/cors";
import fastifyStatic from "@fastify/static";
import swagger from "@fastify/swagger";
import Fastify from "fastify";

/** An app that has its own way of doing everything that Askshelf does. */
export async function opinionatedHost(folder) {
  const app = Fastify({ pluginTimeout: 120_000, bodyLimit: 20 });
  await app.register(cors, { origin: "https://admin.example" });
  await app.register(fastifyStatic, { root: folder, serve: false });
  await app.register(swagger, { openapi: {} });
  app.decorateRequest("caller", "the host's");
  app.addHook("onRequest", async (_, reply) => {
    reply.raw.setHeader("cross-origin-resource-policy", "same-origin");
  });
  app.addHook("preHandler", async ({ headers }) => {
    if (headers.authorization) throw new Error("Not the host's token.");
  });
  app.addHook("preSerialization", async (_, __, data) => ({ data }));
  app.setErrorHandler((error, _, reply) => reply.status(418).send(error.message));
  app.setNotFoundHandler((_, reply) => reply.status(404).send("The host has no such page."));
  app.after(() => {
    const querystring = { type: "object", properties: { n: { type: "integer" } } };
    app.get("/own", { schema: { querystring } }, async ({ query, caller }) => ({
      ...query,
      caller,
    }));
  });
  return app;
}
