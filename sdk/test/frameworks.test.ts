// React is covered by the page in examples/headless.
import { computed as computedSignal, signal } from "@preact/signals-core";
import { derived, get } from "svelte/store";
import { expect, test } from "vitest";
import { computed, shallowRef } from "vue";
import { type Chat, createChat, createClient } from "../src/index.ts";

/** Each derives the text being sent, in its framework's own way. */
const READERS: Record<string, (chat: Chat) => () => string | undefined> = {
  Svelte(chat) {
    const text = derived(chat, ({ sending }) => sending?.text);
    text.subscribe(() => {});
    return () => get(text);
  },
  Vue(chat) {
    const snapshot = shallowRef(chat.getSnapshot());
    chat.subscribe((next) => (snapshot.value = next));
    const text = computed(() => snapshot.value.sending?.text);
    return () => text.value;
  },
  signals(chat) {
    const snapshot = signal(chat.getSnapshot());
    chat.subscribe((next) => (snapshot.value = next));
    const text = computedSignal(() => snapshot.value.sending?.text);
    return () => text.value;
  },
};

test.each(Object.entries(READERS))("the store drives %s with no adapter", async (_, reader) => {
  const fetch = () => Promise.reject(new TypeError("Offline"));
  const chat = createChat(createClient({ server: "", shop: "acme", fetch }));
  const read = reader(chat);
  expect(read()).toBeUndefined();
  const turn = chat.send("Hello");
  expect(read()).toBe("Hello");
  await expect(turn).rejects.toMatchObject({ code: "network_error" });
  expect(read()).toBeUndefined();
});
