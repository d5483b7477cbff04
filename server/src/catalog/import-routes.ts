import { MAX_CATALOG_BYTES } from "@askshelf/catalog";
import { FeedSchedule, type ImportEvent, ImportReport } from "@askshelf/protocol";
import type { FastifyError, FastifyReply } from "fastify";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { toRefusal } from "../http/error-replies.ts";
import { streamEvents } from "../http/event-stream.ts";
import { acceptFiles, bytesOf } from "../http/file-bodies.ts";
import type { Services } from "../services.ts";
import { ColumnRoles } from "./column-mapping.ts";
import type { Job } from "./jobs/job.ts";

const Flags = z.object({ dryRun: z.stringbool().optional(), confirmed: z.stringbool().optional() });
const FileFlags = Flags.extend({
  preview: z.stringbool().optional(),
  columns: z
    .string()
    .describe("Roles of columns as a JSON object. The shop keeps them if the import succeeds.")
    .transform(parseOrKeep)
    .pipe(ColumnRoles)
    .optional(),
});
const response = { 200: ImportReport };

const Batch = z.object({
  upsert: z
    .array(z.looseObject({ id: z.string().min(1), title: z.string().min(1) }))
    .max(1000)
    .default([]),
  delete: z.array(z.string()).max(1000).default([]),
});

export async function importRoutes(api: Api, { jobs, settings }: Services): Promise<void> {
  /**
   * Answers with the report, or with progress and then the report if the client asks for events.
   */
  async function run(
    job: Exclude<Job, { type: "restore" }>,
    reply: FastifyReply,
  ): Promise<ImportReport | undefined> {
    if (!reply.request.headers.accept?.includes("text/event-stream")) return jobs.run(job);
    await streamEvents(reply, async (stream) => {
      const send = (event: ImportEvent): void => stream.send(event);
      try {
        const report = await jobs.run(job, {
          onProgress: (progress) => send({ type: "progress", ...progress }),
        });
        send({ type: "done", report });
      } catch (error) {
        const refusal = toRefusal(error as FastifyError);
        send({ type: "error", error: refusal.detail });
        if (refusal !== error) throw error;
      }
    });
  }

  await acceptFiles(api, MAX_CATALOG_BYTES, (files) =>
    files.post(
      "/catalog/imports",
      {
        config: { access: "operator" },
        schema: {
          summary: "Make the file in the body the shop's catalog",
          querystring: FileFlags.extend({
            name: z
              .string()
              .max(200)
              .regex(/^\P{Cc}+$/u)
              .default("upload"),
          }),
          response,
        },
      },
      (request, reply) => {
        const { name, ...options } = request.query;
        const file = { name, pages: [bytesOf(request)] };
        return run({ type: "file", shopId: shopOf(request).id, file, options }, reply);
      },
    ),
  );

  api.post(
    "/catalog/imports/url",
    {
      config: { access: "operator" },
      schema: {
        summary: "Make what a URL holds, on every page, the shop's catalog",
        querystring: FileFlags,
        body: FeedSchedule.pick({ url: true }),
        response,
      },
    },
    (request, reply) => {
      const source = { url: request.body.url, reach: settings.allowedPrivateAddresses };
      return run(
        { type: "url", shopId: shopOf(request).id, ...source, options: request.query },
        reply,
      );
    },
  );

  api.post(
    "/catalog/batch",
    {
      bodyLimit: 20 * 1024 * 1024,
      config: { access: "operator" },
      schema: {
        summary: "Add, replace and delete products, as one version",
        querystring: Flags,
        body: Batch,
        response,
      },
    },
    (request, reply) =>
      run(
        { type: "batch", shopId: shopOf(request).id, ...request.body, options: request.query },
        reply,
      ),
  );
}

/** What is not JSON stays text, for the schema to refuse. */
function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
