import { CatalogVersion, Synonyms, VersionReport } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { ShopParams } from "../shops/require-shop.ts";
import { setSynonyms } from "../shops/shops.ts";
import { ColumnRoles, getColumnMapping, setColumnMapping } from "./column-mapping.ts";
import { listVersions } from "./versions.ts";

const Columns = z.object({ columns: ColumnRoles });
const SynonymGroups = z.object({ synonyms: Synonyms });

export function catalogRoutes(api: Api, { db, jobs }: Services): void {
  api.get(
    "/catalog/versions",
    {
      config: { access: "operator" },
      schema: {
        summary: "The newest 100 versions; the first is current",
        querystring: z.object({ before: z.coerce.number().pipe(z.int32()).optional() }),
        response: { 200: z.object({ versions: z.array(CatalogVersion) }) },
      },
    },
    async (request) => ({
      versions: await listVersions(db, shopOf(request).id, request.query.before),
    }),
  );

  api.post(
    "/catalog/versions/:version/restore",
    {
      config: { access: "operator" },
      schema: {
        summary: "Make an earlier version current again",
        params: ShopParams.extend({ version: z.coerce.number() }),
        response: { 200: VersionReport },
      },
    },
    (request) =>
      jobs.run({ type: "restore", shopId: shopOf(request).id, version: request.params.version }),
  );

  api.get(
    "/catalog/columns",
    {
      config: { access: "operator" },
      schema: { summary: "The confirmed roles of columns", response: { 200: Columns } },
    },
    async (request) => ({ columns: await getColumnMapping(db, shopOf(request).id) }),
  );

  api.put(
    "/catalog/columns",
    {
      config: { access: "operator" },
      schema: {
        summary: "Replace the roles of columns",
        body: Columns,
        response: { 200: Columns },
      },
    },
    async (request) => {
      await setColumnMapping(db, shopOf(request).id, request.body.columns);
      return request.body;
    },
  );

  api.get(
    "/synonyms",
    {
      config: { access: "operator" },
      schema: { summary: "The synonyms that search uses", response: { 200: SynonymGroups } },
    },
    async (request) => ({ synonyms: shopOf(request).synonyms }),
  );

  api.put(
    "/synonyms",
    {
      config: { access: "operator" },
      schema: {
        summary: "Replace the synonyms",
        body: SynonymGroups,
        response: { 200: SynonymGroups },
      },
    },
    async (request) => {
      await setSynonyms(db, shopOf(request).id, request.body.synonyms);
      return request.body;
    },
  );
}
