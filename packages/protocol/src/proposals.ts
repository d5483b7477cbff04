import { z } from "zod";

/** A call of a tool that changes something. Only the shopper's own press runs it. */
export const Proposal = z.object({
  id: z.string(),
  /** The owner's words for what will happen, in the shopper's language. */
  title: z.string(),
  /** Exactly the arguments that will be sent. */
  details: z.array(z.object({ name: z.string(), value: z.string() })),
  /** `unknown`: the shop's service did not answer, so the change may have happened. */
  status: z.enum(["open", "running", "done", "failed", "unknown", "declined", "expired"]),
});
export type Proposal = z.infer<typeof Proposal>;

export const Decision = z.object({ confirm: z.boolean() });
export type Decision = z.infer<typeof Decision>;
