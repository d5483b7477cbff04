/** What a tab keeps from one page to the next. */
export interface TabMemory {
  draft?: string;
  /** The position of the last message seen. Set only while a reply is unread or may come. */
  seen?: number;
}

/** The key of the SDK's session in `localStorage`, and of the tab's memory in `sessionStorage`. */
export const storageKey = (shop: string, server: string): string => `askshelf:${shop}@${server}`;

export function recall(key: string): TabMemory {
  try {
    return { ...JSON.parse(sessionStorage[key]) };
  } catch {
    return {};
  }
}

export function remember(key: string, memory: TabMemory): void {
  const json = JSON.stringify(memory);
  try {
    if (json === "{}") sessionStorage.removeItem(key);
    else sessionStorage[key] = json;
  } catch {
    // Without storage, the chat lasts as long as the page.
  }
}
