import { type Signal, signal } from "@preact/signals-core";

export interface Place {
  shop?: string;
  conversation?: string;
  /** One of the cases of that conversation's shopper. */
  case?: string;
}

export interface Router {
  place: Signal<Place>;
  go(place: Place): void;
  /** Unset unless the inbox owns the address bar. */
  addressOf(place: Place): string | undefined;
  /** Follows the browser's Back and Forward, until the signal aborts. */
  listen(signal: AbortSignal): void;
}

/** In a back office the address belongs to the page, so only `address-bar` lets it be changed. */
export function createRouter(element: Element): Router {
  const ownsAddress = element.hasAttribute("address-bar");
  function read(): Place {
    const query = new URLSearchParams(ownsAddress ? location.search : "");
    const setting = (name: string) => query.get(name) ?? element.getAttribute(name) ?? undefined;
    return { shop: setting("shop"), conversation: setting("conversation"), case: setting("case") };
  }
  const place = signal(read());

  function addressOf({ shop, conversation, case: caseId }: Place): string | undefined {
    if (!ownsAddress) return undefined;
    const url = new URL(location.href);
    for (const [name, value] of Object.entries({ shop, conversation, case: caseId })) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    return url.href;
  }

  return {
    place,
    addressOf,
    go(next) {
      const address = addressOf(next);
      if (address && address !== location.href) history.pushState(null, "", address);
      place.value = next;
    },
    listen(signal) {
      const follow = (): void => {
        place.value = read();
      };
      if (ownsAddress) addEventListener("popstate", follow, { signal });
    },
  };
}
