const BYTES_PER_TOKEN = 3;

/** Errs high: a Chinese character (3 bytes) counts as one token, and so do 3 letters. */
export function estimateTokens(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}

/** The longest start of `text` that takes no more than `tokens`. */
export function startOf(text: string, tokens: number): string {
  const room = new Uint8Array(Math.max(Math.floor(tokens * BYTES_PER_TOKEN), 0));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read);
}

/** Ends in an ellipsis if anything was left out. */
export function clip(text: string, tokens: number): string {
  const start = startOf(text, tokens);
  return start === text ? text : `${start.trimEnd()}…`;
}
