import { type ChatSnapshot, createChat, createClient } from "@askshelf/sdk";
import { useSyncExternalStore } from "react";

/** Filled in by `serve.ts`. */
declare const SETTINGS: { server: string; shop: string };

export const client = createClient(SETTINGS);
export const chat = createChat(client);

export const useChat = (): ChatSnapshot =>
  useSyncExternalStore(chat.subscribe, chat.getSnapshot, chat.getSnapshot);
