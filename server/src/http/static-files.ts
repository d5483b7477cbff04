import fastifyStatic from "@fastify/static";
import { packagePath } from "../paths.ts";
import type { Api } from "./api.ts";

export async function widgetFiles(api: Api): Promise<void> {
  // A chunk's name holds its hash, so it never changes. The loader that names them revalidates.
  await api.register(fastifyStatic, {
    root: packagePath("widget/dist/chunks"),
    prefix: "/chunks/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
  });
  api.get("/widget.js", { schema: { hide: true } }, (_, reply) =>
    reply.sendFile("widget.js", packagePath("widget/dist"), { immutable: false, maxAge: 0 }),
  );
}

export async function demoFiles(api: Api): Promise<void> {
  await api.register(fastifyStatic, {
    root: packagePath("examples/shop/dist/site"),
    prefix: "/demo",
    redirect: true,
    decorateReply: false,
  });
  api.get("/", { schema: { hide: true } }, (_, reply) => reply.redirect("/demo/"));
}
