import type { Message } from "@askshelf/sdk";
import type { Model } from "./model.ts";

/** A link in a reply's text counts as a click on the card or source that has its address. */
export function reportTextLink(event: Event, messages: readonly Message[], model: Model): void {
  const href = (event.target as Element).closest(".prose a")?.getAttribute("href");
  const isLinked = ({ url }: { url: string | null }) => url?.split("#")[0] === href?.split("#")[0];
  if (!href) return;
  const product = messages.flatMap(({ cards }) => cards).findLast(isLinked);
  const source = messages.flatMap(({ sources }) => sources).findLast(isLinked);
  if (product) model.cardClicked(product);
  if (source) model.host.emit("source-click", { source });
}
