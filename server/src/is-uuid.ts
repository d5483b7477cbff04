import { z } from "zod";

const Uuid = z.guid();

/** PostgreSQL raises an error for any other id, where the caller should hear "not found". */
export function isUuid(id: unknown): boolean {
  return Uuid.safeParse(id).success;
}
