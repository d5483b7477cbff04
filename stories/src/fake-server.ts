import type { Message, ProfileFact, Rating, TurnEvent } from "@askshelf/sdk";
import type { Proposal, ShopperCase } from "@askshelf/sdk/cases";
import type { Content } from "./content.ts";
import { FakeConversation, openStream } from "./fake-conversation.ts";

/** How a message is answered. With neither `reply` nor `error`, the turn runs until stopped. */
export interface Turn {
  events?: TurnEvent[];
  reply?: Partial<Message>;
  error?: Message["error"];
}

interface Body {
  id: string;
  text: string;
  rating?: Rating | null;
}

/** The shopper's routes of docs/http-api.md, behind `fetch`. */
export class FakeServer {
  /** Newest first. */
  readonly conversations: FakeConversation[] = [];
  turn: Turn;
  facts: ProfileFact[] = [];
  case?: ShopperCase;
  proposal?: Proposal;
  /** Runs when the shopper presses a button of the case or the proposal. */
  onPress?: () => void;
  /** While set, it answers every request. */
  fault?: () => Promise<Response>;

  constructor(private readonly content: Content) {
    this.turn = { reply: { text: content.answer, cards: [content.magnesium] } };
  }

  addConversation(): FakeConversation {
    const conversation = new FakeConversation();
    this.conversations.unshift(conversation);
    return conversation;
  }

  async answer(path: string, { method, body, signal }: RequestInit): Promise<Response> {
    if (this.fault) return this.fault();
    const [collection, id, action, messageId] = path.split(/[/?]/);
    if (collection === "cases" || collection === "proposals") {
      if (method === "POST") this.onPress?.();
      if (collection === "proposals") return Response.json(this.proposal);
      return Response.json(
        id === this.case?.id ? this.case : { cases: this.case ? [this.case] : [] },
      );
    }
    if (collection === "shops")
      return Response.json(action === "visitors" ? { token: "token" } : this.content.shop);
    if (collection === "me") return this.answerAboutShopper(id, action);
    if (!id && method === "POST") return Response.json(this.addConversation());
    if (!id) return Response.json({ conversations: this.summaries() });

    const conversation = this.conversations.find((each) => each.id === id);
    if (!conversation) return refusal(404, "not_found");
    const fields: Body = JSON.parse(`${body ?? "{}"}`);
    if (messageId) {
      const message = conversation.store({ id: messageId, rating: fields.rating ?? undefined });
      return Response.json({ message });
    }
    if (action === "messages") return this.runTurn(conversation, fields, signal);
    if (action === "events") return conversation.follow(signal);
    if (action === "handoff") conversation.moveTo(method === "POST" ? "waiting" : "ai");
    if (action === "contact" || action === "service-rating")
      conversation.notify(this.content.say("Thank you.", "谢谢。"));
    if (action === "stop") conversation.stop?.();
    return Response.json(conversation);
  }

  private answerAboutShopper(part?: string, factId?: string): Response {
    if (!part) this.conversations.length = 0;
    this.facts = this.facts.filter(({ id }) => part && id !== factId);
    return Response.json({ facts: this.facts, shop: "stories", exportedAt: new Date() });
  }

  private summaries() {
    return this.conversations.map(({ id, state, messages: [first] }) => ({
      id,
      state,
      title: first?.text,
      updatedAt: first?.createdAt,
    }));
  }

  private runTurn(
    conversation: FakeConversation,
    { id, text }: Body,
    signal?: AbortSignal | null,
  ): Response {
    const [response, send] = openStream(signal);
    const { state } = conversation;
    const status = state === "ai" ? "answering" : undefined;
    const message = conversation.store({ id, text, role: "shopper", status, error: undefined });
    send({ type: "accepted", state, message });
    if (state !== "ai") return response;

    function end({ reply, error }: Turn): void {
      conversation.stop = undefined;
      conversation.store({ id, status: error ? "failed" : "answered", error });
      if (error) send({ type: "error", error });
      else send({ type: "done", message: conversation.store({ ...reply, replyTo: id }) });
    }

    const { events = [], reply, error } = this.turn;
    const written = events.map((event) => (event.type === "delta" ? event.text : "")).join("");
    conversation.stop = () =>
      end(
        written
          ? { reply: { text: written, stopped: true } }
          : { error: { code: "turn_stopped", message: "" } },
      );
    for (const event of events) send(event);
    if (reply || error) end(this.turn);
    return response;
  }
}

export function refusal(status: number, code: string, headers?: HeadersInit): Response {
  return Response.json({ error: { code, message: code } }, { status, headers });
}
