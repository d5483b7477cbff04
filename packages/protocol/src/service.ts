import { z } from "zod";

export const Weekday = z.enum(["mon", "tue", "wed", "thu", "fri", "sat", "sun"]);
export type Weekday = z.infer<typeof Weekday>;

const Shift = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d-(([01]\d|2[0-3]):[0-5]\d|24:00)$/, "must look like 09:00-18:00");

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** When people answer. A shift such as "21:00-02:00" belongs to the day on which it starts. */
export const OpeningHours = z.strictObject({
  timeZone: z.string().refine(isTimeZone, "must be a time zone such as Asia/Shanghai"),
  week: z.partialRecord(Weekday, z.array(Shift).max(6)),
  /** Days on which no shift starts. */
  holidays: z.array(z.iso.date()).max(400).default([]),
});
export type OpeningHours = z.infer<typeof OpeningHours>;

export const ServiceSettings = z.strictObject({
  /** Null: always open. */
  hours: OpeningHours.nullable().default(null),
  /** How long a shopper waits for a first reply, and then for any later one. */
  firstReplySeconds: z.int().min(1).max(86_400).default(180),
  nextReplySeconds: z.int().min(1).max(86_400).default(600),
});
export type ServiceSettings = z.infer<typeof ServiceSettings>;

/** `POST /v1/conversations/:id/contact`. */
export const Contact = z.object({
  /** An email address, a phone number or a messenger's id. */
  contact: z.string().trim().min(3).max(200),
});

/** `POST /v1/conversations/:id/service-rating`. */
export const ServiceRating = z.object({
  score: z.int().min(1).max(5),
  comment: z.string().trim().max(1000).optional(),
});
export type ServiceRating = z.infer<typeof ServiceRating>;
