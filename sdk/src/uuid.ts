/** A version 4 UUID. `crypto.randomUUID` is missing on plain-http pages. */
export function uuid(): string {
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot) => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    return (slot === "x" ? byte % 16 : 8 + (byte % 4)).toString(16);
  });
}
