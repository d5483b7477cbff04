import type { ShopperKind, ShopperRow } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { Badge } from "../../kit/index.ts";
import { t } from "./strings.ts";

/** The search finds a shopper by this start of their id. */
export function anonymousName(id: string): string {
  return t.anonymous(id.slice(0, 6).toUpperCase());
}

export function nameOf({ id, identity }: ShopperRow): string {
  if (!identity) return anonymousName(id);
  return textOf(identity.claims.name ?? "").trim() || identity.subject;
}

/** A shop may put any JSON in a claim. */
export function textOf(claim: unknown): string {
  return typeof claim === "string" ? claim : JSON.stringify(claim);
}

export function KindBadge({ kind }: { kind: ShopperKind }): VNode | null {
  return kind === "real" ? null : <Badge tone="info">{t.kinds[kind]}</Badge>;
}
