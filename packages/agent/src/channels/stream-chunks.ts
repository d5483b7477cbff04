import type { ModelRequest } from "./channel.ts";
import { ChannelError } from "./channel-error.ts";
import type { Chunk } from "./chunk.ts";
import type { Post } from "./client.ts";
import { readInBeats } from "./in-beats.ts";
import { quote } from "./provider-error.ts";
import { readChunks } from "./read-chunks.ts";

const DEFAULT_PATIENCE_MS = 15_000;

/**
 * Posts one request and hands over the reply's chunks, together if they came together.
 * Rejects with a `ChannelError`, or what `onChunks` threw.
 */
export async function streamChunks(
  { post, key }: { post: Post; key?: string },
  body: object,
  request: Pick<ModelRequest, "signal" | "patienceMs" | "isShowing">,
  onChunks: (chunks: Chunk[]) => void,
): Promise<void> {
  const { signal, patienceMs = DEFAULT_PATIENCE_MS, isShowing = () => false } = request;
  signal.throwIfAborted();
  const posted = post(body);
  let hasHungUp = false;
  const hangUp = (): void => {
    hasHungUp = true;
    posted.hangUp();
  };
  const onBreak = (error: Error): ChannelError =>
    hasHungUp
      ? new ChannelError("stalled", `The model service was silent for ${patienceMs / 1000} s.`)
      : networkError(error, key);
  const silence = setTimeout(hangUp, patienceMs);
  signal.addEventListener("abort", hangUp);
  try {
    const incoming = await posted.response.catch((error): never => {
      throw onBreak(error);
    });
    signal.throwIfAborted();
    const endBeats = readInBeats(incoming, isShowing);
    await readChunks(incoming, { key, onBreak }, (chunks) => {
      silence.refresh();
      onChunks(chunks);
    });
    endBeats();
  } catch (error) {
    hangUp();
    throw error;
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", hangUp);
  }
}

function networkError(cause: NodeJS.ErrnoException, key?: string): ChannelError {
  // Node's own message can quote the URL, and with it a password.
  const words = cause instanceof TypeError ? undefined : cause.message || cause.code;
  const reason = quote(words || "the URL or the key is malformed", key);
  return new ChannelError("network", `The connection to the model service failed: ${reason}.`);
}
