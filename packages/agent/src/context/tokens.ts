const BYTES_PER_TOKEN = 3;

/** Errs high: a Chinese character (3 bytes) counts as one token, and so do 3 letters. */
export function estimateTokens(value: unknown): number {
  return Math.ceil(bytesOf(value) / BYTES_PER_TOKEN);
}

const knownBytes = new WeakMap<object, number>();

/** `estimateTokens` for a list whose items never change, and are counted again and again. */
export function estimateList(items: object[]): number {
  let bytes = Math.max(items.length + 1, 2);
  for (const item of items) {
    const own = knownBytes.get(item) ?? bytesOf(item);
    knownBytes.set(item, own);
    bytes += own;
  }
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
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
