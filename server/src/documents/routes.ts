import { MAX_DOCUMENT_BYTES } from "@askshelf/catalog";
import { DocumentInfo } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { acceptFiles, bytesOf } from "../http/file-bodies.ts";
import { textAnswer } from "../openapi/text-answer.ts";
import type { Services } from "../services.ts";
import { requireShop, ShopParams } from "../shops/require-shop.ts";
import { addDocument, DOCUMENT_ID } from "./add-document.ts";
import { getDocument, linkTo, listDocuments, removeDocument } from "./documents.ts";

const DocumentParams = ShopParams.extend({ id: z.string().regex(DOCUMENT_ID) });

export function publicDocumentRoutes(api: Api, services: Services): void {
  api.get(
    "/v1/shops/:shop/documents/:id",
    {
      config: { access: "open" },
      schema: {
        summary: "A document as plain text, for answers to link",
        params: DocumentParams,
        response: textAnswer("text/plain"),
      },
    },
    async (request, reply) => {
      const shop = await requireShop(services, request, reply);
      const { title, sections } = await getDocument(services.db, shop.id, request.params.id);
      const parts = sections.flatMap(({ heading, text }) =>
        [heading && heading !== title ? heading : [], text].flat(),
      );
      reply.type("text/plain; charset=utf-8").header("x-content-type-options", "nosniff");
      return [title, ...parts].join("\n\n");
    },
  );
}

export async function documentRoutes(api: Api, { db, settings }: Services): Promise<void> {
  api.get(
    "/documents",
    {
      config: { access: "operator" },
      schema: {
        summary: "List the documents",
        response: { 200: z.object({ documents: z.array(DocumentInfo) }) },
      },
    },
    async (request) => ({ documents: await listDocuments(db, settings, shopOf(request).id) }),
  );

  api.delete(
    "/documents/:id",
    {
      config: { access: "operator" },
      schema: { summary: "Remove a document", params: DocumentParams },
    },
    async (request) => {
      await removeDocument(db, shopOf(request).id, request.params.id);
      return {};
    },
  );

  await acceptFiles(api, MAX_DOCUMENT_BYTES, (files) =>
    files.put(
      "/documents/:id",
      {
        config: { access: "operator" },
        schema: {
          summary: "Add or replace a document; the body is Markdown, HTML or text",
          params: DocumentParams,
          querystring: z.object({
            name: z.string().max(200).optional().describe("The file's name. Default: the id."),
            link: z.string().max(2000).optional(),
            title: z
              .string()
              .max(200)
              .regex(/^\P{Cc}*$/u)
              .optional(),
          }),
          response: { 200: DocumentInfo.omit({ updatedAt: true }) },
        },
      },
      async (request) => {
        const shop = shopOf(request);
        const { id } = request.params;
        const added = await addDocument(db, shop, {
          ...request.query,
          id,
          name: request.query.name ?? id,
          bytes: bytesOf(request),
        });
        return { id, title: added.title, url: linkTo(settings, shop.id, added) };
      },
    ),
  );
}
