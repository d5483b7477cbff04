import type { Caller } from "@askshelf/agent";
import type { Locale } from "@askshelf/protocol";
import type { Services } from "../services.ts";
import { createMeter, type Spender } from "../spend/meter.ts";
import { describeFaultDiscreetly } from "./advice.ts";
import { channelsOf } from "./channels.ts";

/** How the server calls a shop's models: on its channels, within its caps, and logging faults. */
export function callerFor(
  services: Services,
  spender: Spender & { conversationId?: string },
  locale: Locale,
): Omit<Caller, "signal"> {
  const { health, log } = services;
  const { shop, conversationId } = spender;
  const about = { shop: shop.id, conversation: conversationId };
  return {
    locale,
    health,
    channels: channelsOf(services, shop),
    meter: createMeter(services, spender),
    onFault: (error, source) => log.warn(about, describeFaultDiscreetly(error, source)),
  };
}
