/** What a tab keeps from one page to the next. */
export interface TabMemory {
  draft?: string;
  /** The position of the last message seen. Set only while a reply is unread or may come. */
  seen?: number;
}

/** The key of the SDK's session in `localStorage`, and of the tab's memory in `sessionStorage`. */
export const storageKey = (shop: string, server: string): string => `askshelf:${shop}@${server}`;

/** The key of what all tabs keep together, in `localStorage`. */
export const sharedKey = (key: string): string => `${key}:seen`;

type Area = "sessionStorage" | "localStorage";

export function recall(key: string, area: Area = "sessionStorage"): TabMemory {
  try {
    return { ...JSON.parse(window[area][key]) };
  } catch {
    return {};
  }
}

export function remember(key: string, memory: TabMemory, area: Area = "sessionStorage"): void {
  const json = JSON.stringify(memory);
  try {
    if (json === "{}") window[area].removeItem(key);
    else window[area][key] = json;
  } catch {
    // Without storage, the chat lasts as long as the page.
  }
}
