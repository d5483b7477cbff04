import {
  type ErrorDetail,
  type ImportColumn,
  type ImportReport,
  isAskshelfError,
} from "@askshelf/sdk/staff";
import { staff } from "../../../kit/index.ts";
import { t } from "./strings.ts";

export type Source = { name: string } & ({ file: Blob } | { url: string });
/** By column. Only those that the owner chose or confirmed. */
export type Roles = Record<string, string>;

/** What an import would do. There is no report while the file still needs a mapping. */
export interface Draft {
  source: Source;
  roles: Roles;
  columns: ImportColumn[];
  report?: ImportReport;
}

export const LONG_WORK = { timeout: 600_000 };
const MAX_BYTES = 200 * 1024 * 1024;

/**
 * A copy of the bytes, never decoded:
 * what is imported is what was previewed, whatever its encoding.
 */
export async function sourceOf(file: File): Promise<Source> {
  if (file.size > MAX_BYTES) throw new Error(t.tooLarge);
  const name = file.name
    .replace(/\p{Cc}/gu, " ")
    .slice(-200)
    .toWellFormed();
  return { name, file: new Blob([await file.arrayBuffer()]) };
}

export function sendImport(
  shop: string,
  { source, roles }: Pick<Draft, "source" | "roles">,
  flags: { dryRun?: boolean; preview?: boolean; confirmed?: boolean } = {},
): Promise<ImportReport> {
  const query = {
    ...flags,
    columns: Object.keys(roles).length > 0 ? JSON.stringify(roles) : undefined,
  };
  if ("url" in source) {
    const input = { shop, query, body: { url: source.url } };
    return staff.call("POST /shops/:shop/catalog/imports/url", input, LONG_WORK);
  }
  const { name, file } = source;
  return staff.call("POST /shops/:shop/catalog/imports", { shop, file, query: { ...query, name } });
}

export async function draftImport(shop: string, source: Source, roles: Roles = {}): Promise<Draft> {
  try {
    const report = await sendImport(shop, { source, roles }, { dryRun: true, preview: true });
    return { source, roles, report, columns: report.preview?.columns ?? [] };
  } catch (error) {
    if (!isAskshelfError(error, "needs_mapping")) throw error;
    return { source, roles, columns: (error.cause as ErrorDetail).proposal ?? [] };
  }
}
