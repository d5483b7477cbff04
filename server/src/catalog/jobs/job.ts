import type { ErrorDetail, ImportProgress, ImportReport, VersionReport } from "@askshelf/protocol";
import type { Database } from "../../database/database.ts";
import { readFeed } from "../../feeds/read-feed.ts";
import type { Reach } from "../../network/reach.ts";
import { getShop } from "../../shops/shops.ts";
import {
  type CatalogFile,
  changeProducts,
  type ImportOptions,
  importCatalog,
} from "../import-catalog.ts";
import { restoreVersion } from "../versions.ts";

/** A change to a catalog, as plain data that can go to another thread. */
export type Job = { shopId: string; options?: Omit<ImportOptions, "onProgress"> } & (
  | { type: "file"; file: CatalogFile }
  | { type: "url"; url: string; reach: Reach }
  | { type: "batch"; upsert: unknown[]; delete: string[] }
  | { type: "restore"; version: number }
);

export type ReportOf<Given extends Job> = Given extends { type: "restore" }
  ? VersionReport
  : ImportReport;

export type JobMessage =
  | { progress: ImportProgress }
  | { report: VersionReport }
  | { refusal: ErrorDetail }
  | { outage: string };

export async function performJob(
  db: Database,
  job: Job,
  onProgress: ImportOptions["onProgress"],
): Promise<VersionReport> {
  const shop = await getShop(db, job.shopId);
  const options = { ...job.options, onProgress };
  switch (job.type) {
    case "file":
      return importCatalog(db, shop, job.file, options);
    case "url":
      return importCatalog(db, shop, await readFeed(job.url, job.reach), options);
    case "batch":
      return changeProducts(db, shop, job, options);
    case "restore":
      return restoreVersion(db, shop, job.version);
  }
}
