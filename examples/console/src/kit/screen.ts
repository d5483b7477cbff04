import type { Role, ShopRole } from "@askshelf/sdk/staff";
import type { LucideIcon } from "lucide-preact";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";

export interface Screen {
  /** Such as "/catalog". The screen also gets every address below it. */
  path: string;
  title(): string;
  icon: LucideIcon;
  /** The least role that may use it. */
  role: Role;
  component: ComponentType;
  /**
   * It has no link of its own and gets only the addresses below `path`.
   * This screen's link is marked.
   */
  partOf?: string;
}

const RANKS: Role[] = ["support", "operator", "owner"];

export function may(shop: ShopRole, least: Role): boolean {
  return RANKS.indexOf(shop.role) >= RANKS.indexOf(least);
}

export const ShopContext = createContext<ShopRole | undefined>(undefined);

/** The shop in the address. Switching shops mounts the screen anew. */
export function useShop(): ShopRole {
  return useContext(ShopContext) as ShopRole;
}
