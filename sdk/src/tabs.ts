// How the tabs of one browser cooperate. Outside a browser there is one tab, always in view.

export type TellTabs = (isTyping?: boolean) => void;

export const isHidden = (): boolean => globalThis.document?.hidden;

/**
 * Until aborted, calls `onChange` when another tab has news, and when this one is shown, hidden or
 * back online. Returns the function that tells the other tabs of news, or that staff are typing.
 */
export function joinTabs(
  storageKey: string,
  onChange: () => void,
  onTyping: () => void,
  signal: AbortSignal,
): TellTabs | undefined {
  if (!globalThis.document) return;
  // The key is null when storage was cleared.
  const onStorage = ({ key }: StorageEvent) => (key ?? storageKey) === storageKey && onChange();
  addEventListener("storage", onStorage, { signal });
  addEventListener("online", onChange, { signal });
  document.addEventListener("visibilitychange", onChange, { signal });
  try {
    const channel = new BroadcastChannel(storageKey);
    channel.onmessage = ({ data }) => (data ? onTyping() : onChange());
    signal.addEventListener("abort", () => channel.close());
    return (isTyping) => channel.postMessage(isTyping);
  } catch {
    // Refused along with storage, and then tabs share nothing.
  }
}

/** Runs `work` in one tab at a time, where the browser has locks: not on plain-http pages. */
export async function inOneTab(
  name: string,
  signal: AbortSignal,
  work: () => Promise<unknown>,
): Promise<void> {
  try {
    // Through `window`, because the chats of a Node process cannot tell each other of news.
    await window.navigator.locks.request(name, { signal }, work);
  } catch {
    if (!signal.aborted) await work();
  }
}

const activeKey = (storageKey: string): string => `${storageKey}:active`;

/** Notes, across pages, the conversation that the shopper has written in from this tab. */
export function markActive(storageKey: string, conversationId?: string): void {
  try {
    if (conversationId) window.sessionStorage[activeKey(storageKey)] = conversationId;
    else delete window.sessionStorage[activeKey(storageKey)];
  } catch {
    // Without storage, tabs share nothing.
  }
}

/** Where tabs share nothing, the current conversation can only be this tab's. */
export function activeConversation(storageKey: string, current?: string): string | undefined {
  try {
    return window.sessionStorage[activeKey(storageKey)];
  } catch {
    return current;
  }
}
