import { converse, Shopper, TURNS_EACH } from "./client.ts";
import type { Rig } from "./rig.ts";

/** CPU milliseconds a turn. */
export interface Cost {
  server: number;
  database?: number;
}

/** From the first question until the background work is done. The shoppers arrive beforehand. */
export async function turnCost(rig: Rig, turns: number, atOnce?: number): Promise<Required<Cost>> {
  const shoppers = await Shopper.crowd(rig.url, Math.ceil(turns / TURNS_EACH));
  const before = rig.cpu();
  await converse(shoppers, atOnce);
  await rig.settled();
  const after = rig.cpu();
  const made = shoppers.length * TURNS_EACH;
  return {
    server: (after.server - before.server) / made,
    database: (after.database - before.database) / made,
  };
}

export function inMs(value?: number): string {
  return value === undefined ? "" : `${value.toFixed(1)} ms`;
}
