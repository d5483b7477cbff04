// The entry `@askshelf/sdk/cases`. It stands apart so that a chat ships it only when it is needed.
import type { Locale, Proposal, ShopperCase } from "@askshelf/protocol";
import type { Client } from "./client.ts";
import type { Abortable } from "./http.ts";
import { pauseOrThrow } from "./retry.ts";
import { uuid } from "./uuid.ts";
import { hasVisitor } from "./visitor.ts";

export type { CaseChoice, Proposal, ShopperCase } from "@askshelf/protocol";
export { uuid };

export interface CaseOptions extends Abortable {
  /** The language of titles, statuses and labels. */
  locale?: Locale;
}

/** The shopper's cases, of all their conversations. Asking does not start a visitor. */
export async function listCases(client: Client, options?: CaseOptions): Promise<ShopperCase[]> {
  if (!hasVisitor(client)) return [];
  return (await read<{ cases: ShopperCase[] }>(client, "/cases", options)).cases;
}

export function getCase(client: Client, id: string, options?: CaseOptions): Promise<ShopperCase> {
  return read(client, `/cases/${encodeURIComponent(id)}`, options);
}

/**
 * Fires one of a case's `choices`, or rejects with `conflict` if the rules no longer allow it.
 * A trigger sent twice under one `id`, a UUID, is fired once.
 */
export function fireTrigger(
  client: Client,
  caseId: string,
  trigger: string,
  { id = uuid(), ...options }: CaseOptions & { id?: string } = {},
): Promise<ShopperCase> {
  return post(client, `/cases/${encodeURIComponent(caseId)}/triggers`, { id, trigger }, options);
}

export function getProposal(client: Client, id: string, options?: CaseOptions): Promise<Proposal> {
  return read(client, `/proposals/${encodeURIComponent(id)}`, options);
}

/**
 * Call it only on the shopper's own press. The first decision stands, and a repeat does nothing.
 */
export function decideProposal(
  client: Client,
  id: string,
  confirm: boolean,
  options?: CaseOptions,
): Promise<Proposal> {
  return post(client, `/proposals/${encodeURIComponent(id)}`, { confirm }, options);
}

const inLanguage = (path: string, locale?: Locale): string =>
  locale ? `${path}?locale=${locale}` : path;

function read<T>(client: Client, path: string, { locale, signal }: CaseOptions = {}): Promise<T> {
  return client.call(inLanguage(path, locale), { signal });
}

/** The server does each of these once, so unlike other POSTs they are tried up to three times. */
async function post<T>(
  client: Client,
  path: string,
  body: object,
  { locale, signal }: CaseOptions = {},
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await client.call(inLanguage(path, locale), { body, signal });
    } catch (error) {
      if (failures >= 2) throw error;
      await pauseOrThrow(error, failures, signal, 3);
    }
  }
}
