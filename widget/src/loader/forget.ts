/** Does to the SDK's stored session what the chat would, so that its code need not be fetched. */
export function forget(key: string, what: "conversation" | "visitor"): void {
  try {
    const { token } = JSON.parse(localStorage[key] ?? "{}");
    if (token && what === "conversation") localStorage[key] = JSON.stringify({ token });
    else localStorage.removeItem(key);
    sessionStorage.removeItem(key);
  } catch {
    // Where storage throws, there is nothing to forget.
  }
}
