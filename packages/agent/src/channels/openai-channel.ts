import type { Service } from "../service.ts";
import type { Channel, ModelReply, ModelRequest } from "./channel.ts";
import { ChannelError } from "./channel-error.ts";
import { createPost } from "./client.ts";
import type { Preset } from "./presets.ts";
import { ReplyCollector } from "./reply-collector.ts";
import { originIdOf, requestBody } from "./request-body.ts";
import { streamChunks } from "./stream-chunks.ts";
import { VisibleText } from "./visible-text.ts";

/** Any service that speaks OpenAI's chat completions. Retries are left to the caller. */
export function createOpenAiChannel(service: Service<Preset>): Channel {
  const target = { post: createPost(service), key: service.key };
  const originId = originIdOf(service);
  // Both depend on the model, which a preset does not know, so the first replies settle them.
  let { thinkingSwitch, mayOmitThinkTag = false } = service.preset;

  async function call(request: ModelRequest, extraFields?: object): Promise<ModelReply> {
    const text = new VisibleText(request.onText, mayOmitThinkTag);
    const reply = new ReplyCollector(text);
    try {
      const body = { ...extraFields, ...requestBody(service, originId, request) };
      await streamChunks(target, body, request, (chunks) => {
        request.signal.throwIfAborted();
        reply.add(chunks);
      }).catch((error) => rethrowUnlessFinished(error, reply));
      request.signal.throwIfAborted();
      const message = reply.finish(originId);
      mayOmitThinkTag = text.beganThinking || (mayOmitThinkTag && !text.shown);
      return { message, usage: reply.usage };
    } catch (error) {
      request.signal.throwIfAborted();
      throw Object.assign(asChannelError(error), { usage: reply.usage, output: reply.output });
    }
  }

  async function callWithoutSwitch(request: ModelRequest): Promise<ModelReply> {
    try {
      const reply = await call(request);
      thinkingSwitch = undefined;
      return reply;
    } catch (error) {
      if (!refusesThinking(error)) throw error;
      const advice = "Choose another model: this one cannot use tools with its thinking on or off.";
      throw new ChannelError("model", `${advice} ${error.message}`);
    }
  }

  return {
    name: "production",
    model: service.model,
    async complete(request) {
      const sent = thinkingSwitch;
      try {
        return await call(request, sent);
      } catch (error) {
        if (!sent || !refusesThinking(error)) throw error;
        return callWithoutSwitch(request);
      }
    },
  };
}

/** After the finish reason, a broken connection loses only the usage. */
function rethrowUnlessFinished(error: unknown, reply: ReplyCollector): void {
  const broke = error instanceof ChannelError && ["network", "stalled"].includes(error.kind);
  if (!broke || !reply.finishReason) throw error;
}

/** Only a refusal of the whole request counts: nothing has been shown, so none is shown twice. */
function refusesThinking(error: unknown): error is ChannelError {
  return (
    error instanceof ChannelError &&
    error.kind === "request" &&
    /answered 4\d\d.*(reasoning|thinking|chat_template_kwargs)/i.test(error.message) &&
    !error.message.includes("reasoning_content")
  );
}

function asChannelError(error: unknown): ChannelError {
  if (error instanceof ChannelError) return error;
  const unreadable = new ChannelError("server", "The model service's reply could not be read.");
  return Object.assign(unreadable, { cause: error });
}
