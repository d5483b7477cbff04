import { setImmediate as nextTick } from "node:timers/promises";
import type { Locale } from "@askshelf/protocol";
import type { Channel } from "../channels/channel.ts";
import { newCallId } from "../channels/tool-call-collector.ts";
import type { AssistantMessage, ChatMessage } from "../chat.ts";
import type { ProductSummary } from "../tools/product-views.ts";
import { describeProducts } from "./describe-products.ts";
import { PHRASES } from "./phrases.ts";

const GREETING = /^(?:hi|hello|hey|hi there|你好|您好|嗨|在吗|在嗎)[\s\p{P}]*$/iu;
const THANKS = /^(?:thanks|thank you|thanks a lot|谢谢|謝謝|多谢|谢谢你|谢谢您)[\s\p{P}]*$/iu;

/** Stands in for a model when there is none: the same loop and tools, driven by rules. */
export const offlineChannel: Channel = {
  name: "offline",
  async complete({ messages, locale, onText }) {
    const message = nextMessage(messages, locale);
    for (const line of message.content.split(/(?<=\n)/)) {
      onText(line);
      await nextTick();
    }
    return { message };
  },
};

/** Search, show what was found, then say so. */
function nextMessage(messages: ChatMessage[], locale: Locale): AssistantMessage {
  const phrases = PHRASES[locale];
  const asked = messages.findLastIndex(({ role }) => role === "user");
  const question = messages[asked]?.content.trim() ?? "";
  if (GREETING.test(question)) return say(phrases.greeting);
  if (THANKS.test(question)) return say(phrases.thanks);

  const [searched, shown] = messages.slice(asked).filter(({ role }) => role === "tool");
  if (!searched) return call("search_products", { query: question.slice(0, 500), limit: 3 });

  const found = JSON.parse(searched.content) as { products?: ProductSummary[] };
  const products = found.products?.filter(({ partialMatch }) => !partialMatch);
  if (!products) return say(phrases.lookupFailed);
  if (products.length === 0) return say(phrases.nothingFound);
  if (!shown) return call("show_products", { ids: products.map(({ id }) => id) });
  return say(describeProducts(products, locale));
}

function say(content: string): AssistantMessage {
  return { role: "assistant", content, toolCalls: [] };
}

function call(name: string, args: object): AssistantMessage {
  return { ...say(""), toolCalls: [{ id: newCallId(), name, arguments: JSON.stringify(args) }] };
}
