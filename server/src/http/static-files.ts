import { readdir } from "node:fs/promises";
import fastifyStatic from "@fastify/static";
import { packagePath } from "../paths.ts";
import { type Api, OPEN_AND_UNLISTED } from "./api.ts";

const CHUNKS = packagePath("widget/dist/chunks");
const HASH = /-[0-9a-f]{10}\.js$/;

export async function widgetFiles(api: Api): Promise<void> {
  await api.register(fastifyStatic, { root: CHUNKS, serve: false, preCompressed: true });

  // A chunk's name holds its hash, so it never changes. The loader that names them revalidates.
  api.get("/widget.js", OPEN_AND_UNLISTED, (_, reply) =>
    reply.sendFile("widget.js", packagePath("widget/dist"), { maxAge: 0 }),
  );
  api.get("/chunks/:name", OPEN_AND_UNLISTED, async (request, reply) => {
    const { name } = request.params as { name: string };
    const current = await currentChunk(name);
    if (!current) return reply.callNotFound();
    if (current === name) return reply.sendFile(name, { immutable: true, maxAge: "1y" });
    // A page that was open before an upgrade still asks for the old name.
    return reply.header("cache-control", "no-store").redirect(current);
  });
}

/** This build's file for a chunk's name from any build. */
async function currentChunk(name: string): Promise<string | undefined> {
  const files = (await readdir(CHUNKS)).filter((file) => HASH.test(file));
  if (files.includes(name)) return name;
  return files.find((file) => HASH.test(name) && file.replace(HASH, "") === name.replace(HASH, ""));
}

export async function demoFiles(api: Api): Promise<void> {
  await api.register(async (files) => {
    files.addHook("onRoute", (route) => {
      route.config = { ...route.config, access: "open" };
    });
    await files.register(fastifyStatic, {
      root: packagePath("examples/shop/dist/site"),
      prefix: "/demo",
      redirect: true,
      decorateReply: false,
    });
  });
  api.get("/", OPEN_AND_UNLISTED, (_, reply) => reply.redirect("/demo/"));
}
