import type { ProfileFact } from "@askshelf/protocol";
import type { ToolDescription } from "../channels/channel.ts";
import { MAX_REPLY_TOKENS } from "../channels/request-body.ts";
import type { ChatMessage } from "../chat.ts";
import { type Exchange, messagesOf } from "./exchange.ts";
import { NO_NOTES, type Notes, noteMessages } from "./notes.ts";
import { profileMessages } from "./profile-message.ts";
import { estimateList, estimateTokens } from "./tokens.ts";

const PROFILE_SHARE = 0.15;
/** A report further off than this is about something else. */
const MOST_SCALE_FROM_USAGE = 3;
const KEPT_AFTER_OVERFLOW = 0.7;

const LEFT_OUT: ChatMessage = {
  role: "user",
  content: "[Some earlier turns are left out for lack of room; read_archive has them.]",
};

export interface WindowParts {
  rules: string;
  tools: ToolDescription[];
  limitTokens: number;
  notes: Notes;
  /** Oldest first. Those that the notes have archived are ignored. */
  exchanges: Exchange[];
  facts: ProfileFact[];
}

export interface ModelInput {
  messages: ChatMessage[];
  tools: ToolDescription[];
  /** By our estimate, before `Notes.scale`. */
  tokens: number;
  replyTokens: number;
}

interface View {
  notes: Notes;
  recent: Exchange[];
  isPartial?: boolean;
}

/** Assembles a model's input within its limit, the stable parts first. */
export class ContextWindow {
  notes: Notes;
  readonly replyTokens: number;
  private readonly fixedTokens: number;
  private readonly modelTools: ToolDescription[];

  constructor(private readonly parts: WindowParts) {
    this.notes = parts.notes;
    this.replyTokens = Math.min(MAX_REPLY_TOKENS, Math.floor(parts.limitTokens / 8));
    this.modelTools = parts.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      parameters,
    }));
    this.fixedTokens = estimateTokens([{ role: "system", content: parts.rules }, this.modelTools]);
  }

  /** The most that a request may take, by our estimate. */
  get budget(): number {
    return Math.floor((this.parts.limitTokens - this.replyTokens) / this.notes.scale);
  }

  /** The effective limit: what the rules, the tools and the reply leave to the conversation. */
  get room(): number {
    return this.budget - this.fixedTokens;
  }

  get recent(): Exchange[] {
    return this.viewOf(this.notes).recent;
  }

  /** How much of the room the conversation would take with these notes. */
  shareWith(notes: Notes, current: ChatMessage[]): number {
    return estimateList(this.conversation(this.viewOf(notes), current)) / Math.max(this.room, 1);
  }

  /** What the turn can still add, if all that may be left out is. */
  roomAfter(current: ChatMessage[]): number {
    const least = { notes: NO_NOTES, recent: [], isPartial: true };
    return this.room - estimateList(this.conversation(least, current));
  }

  /** Undefined if this turn's own messages do not fit. They are never cut. */
  input(current: ChatMessage[]): ModelInput | undefined {
    for (const view of everSmaller(this.viewOf(this.notes))) {
      const conversation = this.conversation(view, current);
      const tokens = this.fixedTokens + estimateList(conversation);
      if (tokens > this.budget) continue;
      const { rules } = this.parts;
      const messages: ChatMessage[] = [{ role: "system", content: rules }, ...conversation];
      return { messages, tools: this.modelTools, tokens, replyTokens: this.replyTokens };
    }
    return undefined;
  }

  /** The offline rules have no limit, and read no notes. */
  inputForRules(current: ChatMessage[]): ModelInput {
    const history = this.recent.flatMap((one) => messagesOf({ ...one, note: null, staff: [] }));
    const tokens = this.input(current)?.tokens ?? this.budget;
    return { messages: [...history, ...current], tools: this.parts.tools, tokens, replyTokens: 0 };
  }

  /** Only upwards: some services leave cached or dropped tokens out of their count. */
  learnUsage(estimated: number, reported: number): void {
    const scale = Math.min(reported / estimated, MOST_SCALE_FROM_USAGE);
    if (scale > this.notes.scale) this.notes = { ...this.notes, scale: scale * 1.05 };
  }

  learnOverflow(estimated: number): void {
    const scale = (this.parts.limitTokens - this.replyTokens) / (estimated * KEPT_AFTER_OVERFLOW);
    this.notes = { ...this.notes, scale };
  }

  private viewOf(notes: Notes): View {
    return {
      notes,
      recent: this.parts.exchanges.filter(({ turn }) => turn > notes.archivedThrough),
    };
  }

  private conversation({ notes, recent, isPartial }: View, current: ChatMessage[]): ChatMessage[] {
    // A fact whose message is in view needs no line, so a new one leaves the prefix as it was.
    const inView = new Set(recent.map(({ messageId }) => messageId));
    const facts = this.parts.facts.filter(({ messageId }) => !inView.has(messageId));
    return [
      ...noteMessages(notes),
      ...(isPartial ? [LEFT_OUT] : []),
      ...profileMessages(facts, this.room * PROFILE_SHARE),
      ...recent.flatMap((one) => messagesOf(one, { wordsOnly: one.turn <= notes.wordsThrough })),
      ...current,
    ];
  }
}

/** For a turn whose own message or results need the room. What says least goes first. */
function* everSmaller(whole: View): Generator<View> {
  yield whole;
  let view = { ...whole, notes: { ...whole.notes, wordsThrough: Number.POSITIVE_INFINITY } };
  yield view;

  const without = (change: Partial<Notes>, recent = view.recent): View => {
    view = { notes: { ...view.notes, ...change }, recent, isPartial: true };
    return view;
  };
  const newerHalf = <Item>(items: Item[]): Item[] => items.slice(Math.ceil(items.length / 2));
  while (view.notes.excerpts.length > 0)
    yield without({ excerpts: newerHalf(view.notes.excerpts) });
  while (view.recent.length > 1) yield without({}, newerHalf(view.recent));
  yield without({ summaries: [] });
  yield without({ dossier: undefined });
  yield without({}, []);
}
