import type { ConversationEvent, ConversationState, Message, TurnEvent } from "@askshelf/sdk";

type Event = TurnEvent | ConversationEvent;

/** A response of server-sent events, with the heartbeat that keeps a client from reconnecting. */
export function openStream<Sent extends { type: string } = Event>(
  signal?: AbortSignal | null,
): [Response, (event: Sent) => void] {
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const write = (text: string) => void writer.write(text).catch(() => {});
  const heartbeat = setInterval(write, 15_000, ":\n\n");
  signal?.addEventListener("abort", () => {
    clearInterval(heartbeat);
    writer.close().catch(() => {});
  });
  const send = ({ type, ...data }: Sent) =>
    write(`event: ${type}\ndata: ${JSON.stringify(data)}\n\n`);
  return [new Response(readable), send];
}

export class FakeConversation {
  readonly id = crypto.randomUUID();
  readonly messages: Message[] = [];
  state: ConversationState = "ai";
  /** Set while a turn runs. */
  stop?: () => void;
  #tell?: (event: Event) => void;

  /** Adds a message, or changes the one with that id. */
  store(fields: Partial<Message>): Message {
    const known = this.messages.find(({ id }) => id === fields.id);
    const blank: Message = {
      id: crypto.randomUUID(),
      position: this.messages.length + 1,
      role: "assistant",
      text: "",
      cards: [],
      sources: [],
      createdAt: new Date().toISOString(),
    };
    const message = Object.assign(known ?? blank, fields);
    if (!known) this.messages.push(message);
    this.#tell?.({ type: "message", message });
    return message;
  }

  moveTo(state: ConversationState): void {
    this.state = state;
    this.#tell?.({ type: "state", state });
  }

  showTyping(): void {
    this.#tell?.({ type: "typing" });
  }

  /** Adds a notice, and withdraws the form of any earlier one. */
  notify(text: string, asks?: Message["asks"]): void {
    for (const { id } of this.messages.filter(({ asks }) => asks))
      this.store({ id, asks: undefined });
    this.store({ role: "system", text, asks });
  }

  follow(signal?: AbortSignal | null): Response {
    const [response, send] = openStream(signal);
    this.#tell = send;
    send({ type: "state", state: this.state });
    for (const message of this.messages) send({ type: "message", message });
    return response;
  }
}
