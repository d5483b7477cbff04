import { CatalogError, MappingNeeded } from "@askshelf/catalog";
import { Refusal } from "../errors.ts";

/** Gives a reader's error the code that the API answers with. */
export function rethrowAsRefusal(error: unknown): never {
  if (error instanceof MappingNeeded) {
    throw new Refusal("needs_mapping", error.message, { proposal: error.proposal });
  }
  if (!(error instanceof CatalogError)) throw error;
  throw new Refusal(error.code === "too_large" ? "too_large" : "bad_file", error.message);
}
