import { type Chat, type ChatSnapshot, createChat, type Page } from "@askshelf/sdk";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useShopClient } from "../parts/shop-client.ts";

export interface TestShopper {
  chat: Chat;
  snapshot: ChatSnapshot;
  /** Starts again as someone of whom nothing is known, and sends these messages. */
  restart(messages?: string[], page?: Page): Promise<void>;
}

export function useTestShopper(): TestShopper {
  const client = useShopClient();
  const chat = useMemo(() => createChat(client), [client]);
  const [snapshot, setSnapshot] = useState(chat.getSnapshot());
  useEffect(() => {
    const unsubscribe = chat.subscribe(setSnapshot);
    return () => {
      unsubscribe();
      chat.disconnect();
    };
  }, [chat]);

  async function restart(messages: string[] = [], page?: Page): Promise<void> {
    client.session.replace({});
    chat.reset();
    for (const text of messages) await chat.send(text, page);
  }
  return { chat, snapshot, restart };
}
