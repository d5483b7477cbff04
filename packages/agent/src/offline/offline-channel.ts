import { setImmediate as nextTick } from "node:timers/promises";
import type { Channel, ModelRequest } from "../channels/channel.ts";
import { newCallId } from "../channels/tool-call-collector.ts";
import type { AssistantMessage } from "../chat.ts";
import { tellsOfSymptom } from "../emergency/notice.ts";
import { advise } from "./advise.ts";
import { type Call, CallsNeeded, LookupFailed, toCall } from "./lookups.ts";
import { paragraphs } from "./markdown.ts";
import { type Reply, type Situation, situationOf } from "./situation.ts";

/** Stands in for a model when there is none: the same loop and tools, driven by rules. */
export const offlineChannel: Channel = {
  name: "offline",
  async complete(request) {
    const message = nextMessage(request);
    for (const line of message.content.split(/(?<=\n)/)) {
      request.onText(line);
      await nextTick();
    }
    return { message };
  },
};

function nextMessage(request: ModelRequest): AssistantMessage {
  const situation = situationOf(request);
  let reply: Reply;
  try {
    reply = advise(situation);
  } catch (error) {
    if (error instanceof CallsNeeded) return calling(error.calls);
    if (!(error instanceof LookupFailed)) throw error;
    reply = { text: situation.phrases.lookupFailed, offerPerson: true };
  }

  // A draft for staff has no such tool: they are the person.
  if (!request.tools.some(({ name }) => name === "offer_person")) reply.offerPerson = false;

  const { lookups, phrases } = situation;
  const calls = lookups.unmade(callsToShow(reply, situation));
  if (calls.length > 0 && request.mayCallTools) return calling(calls);
  const hasButton = lookups.made.some(
    ({ name, result }) => name === "offer_person" && !result.error,
  );
  const button = reply.wasAsked ? phrases.personAsked : phrases.person;
  const offer = reply.offerPerson && (hasButton ? button : phrases.personElsewhere);
  const caution = tellsOfSymptom(situation.question.text) && phrases.ifUnwell;
  return {
    role: "assistant",
    content: paragraphs(caution, reply.text, offer) || phrases.noPerson,
    toolCalls: [],
  };
}

function callsToShow({ cards = [], offerPerson }: Reply, { lookups }: Situation): Call[] {
  // An empty list withdraws the cards of a model that failed.
  const hasCards = lookups.made.some(({ name }) =>
    ["show_products", "compare_products"].includes(name),
  );
  const showsCards = cards !== "compared" && (cards.length > 0 || hasCards);
  return [
    ...(showsCards ? [toCall("show_products", { ids: cards })] : []),
    ...(offerPerson ? [toCall("offer_person", {})] : []),
  ];
}

function calling(calls: Call[]): AssistantMessage {
  const toolCalls = calls.map((call) => ({ id: newCallId(), ...call }));
  return { role: "assistant", content: "", toolCalls };
}
