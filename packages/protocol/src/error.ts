import { z } from "zod";

export const ErrorCode = z.enum([
  "invalid_request",
  "unauthorized",
  "forbidden",
  "origin_not_allowed",
  "not_found",
  "message_too_long",
  "too_large",
  "rate_limited",
  "message_id_reused",
  "turn_in_progress",
  "turn_timeout",
  "turn_step_limit",
  "turn_interrupted",
  "turn_stopped",
  "handed_over",
  "held_by_colleague",
  "conflict",
  "model_failed",
  "bad_file",
  "needs_mapping",
  "needs_confirmation",
  "url_not_allowed",
  "url_failed",
  "profile_damaged",
  "internal_error",
  "unavailable",
  "disk_full",
]);
export type ErrorCode = z.infer<typeof ErrorCode>;

export const ErrorDetail = z.object({
  code: ErrorCode,
  message: z.string(),
  /** With `needs_mapping`: the role proposed for each column. */
  proposal: z
    .array(z.object({ column: z.string(), role: z.string(), sample: z.string() }))
    .optional(),
});
export type ErrorDetail = z.infer<typeof ErrorDetail>;

export const ErrorBody = z.object({ error: ErrorDetail });
export type ErrorBody = z.infer<typeof ErrorBody>;
