import { z } from "zod";
import { ErrorDetail } from "./error.ts";
import { Product } from "./product.ts";

export const CatalogChanges = z.object({
  added: z.number(),
  changed: z.number(),
  removed: z.number(),
  unchanged: z.number(),
});
export type CatalogChanges = z.infer<typeof CatalogChanges>;

export const VersionReport = CatalogChanges.extend({
  /** Null when nothing was stored, as on a dry run. */
  version: z.number().nullable(),
});
export type VersionReport = z.infer<typeof VersionReport>;

export const ImportColumn = z.object({
  column: z.string(),
  /** Null if the format reads it in a way of its own. */
  role: z.string().nullable(),
  /** Empty for a column whose name marks it as confidential. */
  sample: z.string(),
});
export type ImportColumn = z.infer<typeof ImportColumn>;

export const ImportReport = VersionReport.extend({
  format: z.string(),
  /** With the unpublished ones. */
  products: z.number(),
  variants: z.number(),
  unpublished: z.number(),
  warnings: z.array(z.object({ line: z.number().nullable(), message: z.string() })),
  /** Filled columns that were not stored. */
  privateColumns: z.array(z.string()),
  /** Only if asked for: how the columns were read, and the first published products. */
  preview: z.object({ columns: z.array(ImportColumn), products: z.array(Product) }).optional(),
});
export type ImportReport = z.infer<typeof ImportReport>;

export const ImportProgress = z.object({
  stage: z.enum(["reading", "storing", "indexing"]),
  /** Of the whole import, from 0 to 1. */
  fraction: z.number(),
});
export type ImportProgress = z.infer<typeof ImportProgress>;

/** The stream of an import that was asked for with `Accept: text/event-stream`. */
export const ImportEvent = z.discriminatedUnion("type", [
  ImportProgress.extend({ type: z.literal("progress") }),
  z.object({ type: z.literal("done"), report: ImportReport }),
  z.object({ type: z.literal("error"), error: ErrorDetail }),
]);
export type ImportEvent = z.infer<typeof ImportEvent>;

export const CatalogVersion = CatalogChanges.extend({
  version: z.number(),
  source: z.string(),
  createdAt: z.string(),
});
export type CatalogVersion = z.infer<typeof CatalogVersion>;

export const FeedSchedule = z.object({
  url: z.url({ protocol: /^https?$/ }).max(2000),
  everyMinutes: z.int().min(1).max(43_200),
});
export type FeedSchedule = z.infer<typeof FeedSchedule>;

export const Feed = FeedSchedule.extend({
  /** Without its password and query, which may hold a secret. */
  url: z.string(),
  nextReadAt: z.string(),
  lastReadAt: z.string().nullable(),
  /** Why the last read changed nothing. */
  lastError: z.string().nullable(),
});
export type Feed = z.infer<typeof Feed>;

export const DocumentInfo = z.object({
  id: z.string(),
  title: z.string(),
  url: z.string(),
  updatedAt: z.string(),
});
export type DocumentInfo = z.infer<typeof DocumentInfo>;

/** Each group's phrases find each other's products. */
export const Synonyms = z
  .array(z.array(z.string().trim().min(1).max(100)).min(2).max(20))
  .max(1000);
export type Synonyms = z.infer<typeof Synonyms>;
