import type { Identity, Label, Locale, ToolPurpose } from "@askshelf/protocol";
import type { z } from "zod";

/** What the server, and never the model, tells a tool. */
export interface ToolCall<NeedsSignIn extends boolean = boolean> {
  /** From the shopper's token. Null if they are signed out. */
  identity: NeedsSignIn extends true ? Identity : Identity | null;
  shop: string;
  locale: Locale;
  /** The same in every attempt at one call. */
  idempotencyKey: string;
  /** Aborts when the attempt's time is over. */
  signal: AbortSignal;
}

export interface CodeTool<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  NeedsSignIn extends boolean = boolean,
> {
  /** Up to 40 lower-case letters, digits and `_`. */
  name: string;
  /** For the shopper. Of a tool that changes something, it is what they confirm. */
  title: Label;
  /** For the model: what the tool does, and when to call it. */
  description: string;
  /** The ids of the shops that have it. Default: every shop. */
  shops?: string[];
  /** What the model fills in. A field's `.meta({ label })` is what the shopper reads to confirm. */
  input: Input;
  /** Only what it parses to reaches the model, and counts as facts. */
  output: Output;
  /** If true, it runs only when the shopper has pressed a button. */
  changes: boolean;
  /** Default: true. */
  needsSignIn?: NeedsSignIn;
  /** It makes a change once, however often it gets one idempotency key. Default: false. */
  idempotent?: boolean;
  /** Of each attempt, from 100 to 10,000. Default: 2,500. */
  timeoutMs?: number;
  /** Up to 3. Default: 2, or none for a change that is not idempotent. */
  retries?: number;
  /** What the model is told when every attempt has failed. */
  fallback?: string;
  /** Lets the offline rules use it. Its first string field is the order number. */
  purpose?: ToolPurpose;
  run(
    input: z.output<Input>,
    call: ToolCall<NeedsSignIn>,
  ): z.input<Output> | Promise<z.input<Output>>;
}

export function defineTool<
  Input extends z.ZodObject,
  Output extends z.ZodType,
  NeedsSignIn extends boolean = true,
>(tool: CodeTool<Input, Output, NeedsSignIn>): CodeTool {
  return tool as CodeTool;
}

/** Throw it from `run` when nothing was done. The shopper is told its message. */
export class ToolRefusal extends Error {}
