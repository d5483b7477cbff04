// Does to the SDK's stored session what the chat would, so that its code need not be fetched.
import { remember, sharedKey } from "../tab-memory.ts";

export function storedSession(key: string): { token?: string } {
  try {
    return { ...JSON.parse(localStorage[key]) };
  } catch {
    return {};
  }
}

/** The draft and the unread marks. */
export function forgetMarks(key: string): void {
  remember(key, {});
  remember(`${key}:active`, {});
  remember(sharedKey(key), {}, "localStorage");
}

export function forget(key: string, what: "conversation" | "visitor", server: string): void {
  const session = storedSession(key);
  forgetMarks(key);
  try {
    if (!session.token) return;
    if (what === "conversation") {
      localStorage[key] = JSON.stringify({ ...session, conversationId: undefined });
      return;
    }
    localStorage.removeItem(key);
    // A shop's sign-out usually leaves the page at once.
    const headers = { authorization: `Bearer ${session.token}` };
    fetch(`${server}/v1/token`, { method: "DELETE", headers, keepalive: true }).catch(() => {});
  } catch {
    // Where storage throws, there is nothing to forget.
  }
}
