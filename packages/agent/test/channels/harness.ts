import { type FakeProvider, type ProviderScript, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll } from "vitest";
import type { Channel, ModelReply, ModelRequest } from "../../src/channels/channel.ts";
import { ChannelError } from "../../src/channels/channel-error.ts";
import { createOpenAiChannel } from "../../src/channels/openai-channel.ts";
import { PRESETS } from "../../src/channels/presets.ts";

export const KEY = "secret-key-123";
export const TOOL = { name: "search", description: "Finds.", parameters: { type: "object" } };
export const OK = { text: "Ok." };

export let provider: FakeProvider;

/** Runs `provider` for the tests of one file. */
export function useProvider(): void {
  beforeAll(async () => {
    provider = await startProvider();
  });
  afterAll(() => provider.close());
}

/** A preset's channel, pointed at the fake provider. */
export function channelOf(preset = "", service: object = {}): Channel {
  const url = `${provider.url}/v1`;
  return createOpenAiChannel({
    url,
    key: KEY,
    model: "m",
    preset: PRESETS[preset] ?? {},
    ...service,
  });
}

type Options = Partial<ModelRequest> & { channel?: Channel };
type Outcome = Partial<ModelReply> & { error?: ChannelError; shown: string };

/** One call. Anything but a `ChannelError` is thrown on. */
export async function ask(script: ProviderScript, options: Options = {}): Promise<Outcome> {
  const { channel = channelOf(), ...request } = options;
  provider.play(script);
  let shown = "";
  try {
    const reply = await channel.complete({
      messages: [{ role: "user", content: "Tea?" }],
      tools: [TOOL],
      mayCallTools: true,
      locale: "en",
      focus: [],
      signal: new AbortController().signal,
      ...request,
      onText(text) {
        shown += text;
        request.onText?.(text);
      },
    });
    return { ...reply, shown };
  } catch (error) {
    if (error instanceof ChannelError) return { error, shown };
    throw error;
  }
}

export function chunk(delta: object, finishReason?: string): object {
  return { choices: [{ index: 0, delta, finish_reason: finishReason ?? null }] };
}

export function refusal(status: number, error: object, headers?: Record<string, string>): object {
  return { error: { status, body: { error }, headers } };
}
