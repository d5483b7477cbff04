import type { FastifyRequest } from "fastify";
import type { Api } from "./api.ts";

/** Adds routes whose body is a file, whatever type it claims to have. */
export async function acceptFiles(
  api: Api,
  bodyLimit: number,
  addRoutes: (files: Api) => void,
): Promise<void> {
  await api.register(async (files: Api) => {
    files.addHook("onRoute", (route) => {
      route.schema = { ...route.schema, consumes: ["application/octet-stream"] };
    });
    files.removeAllContentTypeParsers();
    files.addContentTypeParser("*", { parseAs: "buffer", bodyLimit }, (_, body, done) =>
      done(null, body),
    );
    addRoutes(files);
  });
}

export function bytesOf(request: FastifyRequest): Buffer {
  return (request.body as Buffer | undefined) ?? Buffer.alloc(0);
}
