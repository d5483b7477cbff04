import { announcesAction } from "../channels/announces-action.ts";
import type { Channel } from "../channels/channel.ts";
import type { AssistantMessage } from "../chat.ts";
import { ContextWindow } from "../context/context-window.ts";
import { NO_NOTES } from "../context/notes.ts";
import { emergencyNotice } from "../emergency/notice.ts";
import { checkText, type Finding } from "../fact-check/index.ts";
import { asksForPerson } from "../person/asks-for-person.ts";
import { withWarnings } from "../profile/warnings.ts";
import { untilAborted } from "../until-aborted.ts";
import { callInWindow } from "./call-in-window.ts";
import type { CallResult } from "./call-model.ts";
import { sourcesOf } from "./cited-sources.ts";
import { makeRoom } from "./make-room.ts";
import { productsNamedIn } from "./named-products.ts";
import { plainFacts } from "./plain-facts.ts";
import { ReplyText } from "./reply-text.ts";
import type { Memory, Reply, TurnFailure, TurnLog, TurnOutcome, TurnRequest } from "./turn.ts";
import { Workspace } from "./workspace.ts";

/** Abort a turn's signal with this when the shopper stops it. The text so far is then its reply. */
export const STOPPED = Symbol("stopped");

const MOST_CORRECTIONS = 2;
const MOST_REPEATS = 2;
const SHARE_IF_NOT_LAST = 0.7;

const NO_MEMORY: Memory = {
  exchanges: [],
  notes: NO_NOTES,
  readTurns: async () => [],
  facts: [],
  products: [],
  passages: [],
  focus: [],
};

/** Runs the channels and the tools until there is an answer or the budget ends. Never rejects. */
export function runTurn<Context>(request: TurnRequest<Context>): Promise<TurnOutcome> {
  return new Turn(request).run();
}

class Turn<Context> {
  private readonly log: TurnLog = { steps: [], lookups: [] };
  private readonly memory: Memory;
  private readonly window: ContextWindow;
  private readonly reply: ReplyText;
  /** Enough for the offline channel to answer in. */
  private readonly reserveMs: number;
  private work: Workspace<Context>;
  private callsLeft: number;
  private corrections = 0;
  private nudged = false;

  constructor(private readonly request: TurnRequest<Context>) {
    this.reply = new ReplyText(request.onEvent);
    this.reserveMs = Math.min(1500, (request.deadline - Date.now()) * 0.3);
    const { rules, tools, limitTokens, messageId } = request;
    this.memory = { ...NO_MEMORY, ...request.memory };
    this.window = new ContextWindow({
      ...this.memory,
      rules,
      tools,
      limitTokens,
      // What the question itself says is in view already.
      facts: this.memory.facts.filter((fact) => fact.messageId !== messageId),
    });
    this.work = new Workspace(request, this.memory, this.window, this.log);
    this.callsLeft = request.maxModelCalls;
  }

  async run(): Promise<TurnOutcome> {
    const { channels, question, locale, signal, onFault } = this.request;
    const notice = emergencyNotice(question, locale);
    if (notice) {
      this.log.steps.push({ type: "emergency" });
      this.reply.add(notice);
      return this.answered({});
    }

    const steps = await makeRoom(this.request, this.window, this.memory);
    this.log.steps.push(...steps);
    this.callsLeft -= steps.filter(({ type }) => type === "model").length;

    for (const channel of channels) {
      try {
        const outcome = await this.runChannel(channel);
        if (outcome) return outcome;
      } catch (error) {
        if (signal.aborted) return this.cutShort(channel);
        onFault(error, "loop");
      }
      this.reply.withdraw();
    }
    return this.failed("model_failed");
  }

  /** Undefined when the channel has failed, and the next one should go on. */
  private async runChannel(channel: Channel): Promise<TurnOutcome | undefined> {
    const { request } = this;
    if (channel.name === "offline") {
      // The offline rules plan their own lookups, which cost nothing.
      this.work = new Workspace(request, this.memory, this.window, this.log);
      this.callsLeft = request.maxModelCalls;
      const taught = await this.answerAsTaught();
      if (taught) return taught;
    } else if (request.lessons) {
      this.log.steps.push({
        type: "lesson",
        usedAs: "examples",
        sampleIds: request.lessons.sampleIds,
      });
    }
    const { work } = this;
    // If the channel before used them all, this one may still answer from its lookups.
    this.callsLeft = Math.max(this.callsLeft, 1);

    while (this.callsLeft > 0) {
      const mayCallTools = this.callsLeft > 1 && work.tools.repeats < MOST_REPEATS;
      const result = await this.call(channel, mayCallTools);
      if (result.type === "unavailable" || result.type === "overflow") return undefined;
      this.callsLeft--;

      if (result.type === "held") {
        if (!this.correct(channel, result.finding, result.written)) return this.answeredPlainly();
      } else if (result.message.toolCalls.length > 0) {
        if (!mayCallTools) break;
        await work.runTools(channel, result.message);
      } else if (!this.nudge(channel, result.message)) {
        return this.answeredBy(channel, result.message);
      }
    }
    if (channel === request.channels.at(-1)) return this.failed("turn_step_limit");
    request.onFault(new Error("It called tools and never answered."), `${channel.name} channel`);
    return undefined;
  }

  /** An operator's reply passes the same check as a model's. If it does not, the rules answer. */
  private async answerAsTaught(): Promise<TurnOutcome | undefined> {
    const { lessons, question, signal } = this.request;
    if (!lessons?.same) return undefined;
    const { text, cards, isWhole, evidence } = await untilAborted(lessons.same.read(), signal);
    const finding = checkText(text, { ...evidence, shopperTexts: [question] });
    if (finding) this.log.steps.push({ type: "finding", ...finding });
    if (finding || !isWhole) return undefined;

    this.log.steps.push({ type: "lesson", usedAs: "reply", sampleIds: [lessons.same.sampleId] });
    this.reply.add(text);
    return this.answered({ cards });
  }

  private call(channel: Channel, mayCallTools: boolean): Promise<CallResult> {
    const { request, window, work, memory } = this;
    return callInWindow(request, this.log.steps, { window, channel }, () => ({
      input: work.inputFor(channel),
      mayCallTools,
      focus: memory.focus,
      facts: memory.facts,
      draft: this.reply.draft(work.evidence()),
      allowedMs: this.timeFor(channel),
      // Text before a lookup only announces the answer; text before cards can be the answer.
      mustSpeak: !(this.reply.text && (work.tools.shown || work.tools.offersPerson)),
    }));
  }

  private timeFor(channel: Channel): number {
    const left = this.request.deadline - Date.now();
    if (channel === this.request.channels.at(-1)) return left + 1000;
    return Math.min(left * SHARE_IF_NOT_LAST, left - this.reserveMs);
  }

  /** Tells the model what was wrong. False if it gets no further try. */
  private correct({ name }: Channel, finding: Finding, written: string): boolean {
    this.log.steps.push({ type: "finding", ...finding });
    this.reply.withdraw();
    this.work.setAside(
      written,
      `The shopper did not get that reply. This was held back: ${JSON.stringify(finding.clause)}. ` +
        `${finding.reason} Write the whole reply again, with only what tool results give.`,
    );
    return name !== "offline" && this.callsLeft > 0 && ++this.corrections <= MOST_CORRECTIONS;
  }

  /** Some models announce a lookup and stop. They are asked once to go on. */
  private nudge({ name }: Channel, { content }: AssistantMessage): boolean {
    const mayNudge = !this.nudged && name !== "offline" && this.callsLeft > 1;
    if (!mayNudge || !announcesAction(content)) return false;
    this.nudged = true;
    this.reply.withdraw();
    this.work.setAside(content, "Do that now with a tool, then answer.");
    return true;
  }

  private answeredBy({ name }: Channel, message: AssistantMessage): TurnOutcome {
    const { shown, products, offersPerson } = this.work.tools;
    const { text } = this.reply;
    const cards = shown?.cards ?? (name === "offline" ? [] : productsNamedIn(text, products));
    const comparison = shown?.comparison ?? false;
    return this.answered({ channel: name, cards, comparison, offersPerson }, message);
  }

  private answeredPlainly(): TurnOutcome {
    this.log.steps.push({ type: "gave_up" });
    const cards = this.work.focus.slice(0, 3);
    this.reply.add(plainFacts(cards, this.request.locale));
    return this.answered({ cards, offersPerson: true });
  }

  private cutShort({ name }: Channel): TurnOutcome {
    if (this.request.signal.reason !== STOPPED) return this.failed("turn_timeout");
    if (!this.reply.text) return this.failed("turn_stopped");
    return this.answered({ channel: name, stopped: true });
  }

  private answered(details: Partial<Reply>, message?: AssistantMessage): TurnOutcome {
    const { text } = this.reply;
    return {
      ...this.work.record(message ?? { role: "assistant", content: text, toolCalls: [] }),
      status: "answered",
      text,
      sources: sourcesOf(text, this.work.tools.passages),
      channel: "offline",
      comparison: false,
      ...this.work.tools.attached,
      ...details,
      // A model may forget the tool.
      offersPerson: details.offersPerson || asksForPerson(this.request.question),
      cards: (details.cards ?? []).map((card) =>
        withWarnings(card, this.memory.facts, this.request.locale),
      ),
    };
  }

  private failed(code: TurnFailure): TurnOutcome {
    return { ...this.work.record(), status: "failed", code };
  }
}
