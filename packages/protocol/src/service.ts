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

export const TimeZone = z.string().refine(isTimeZone, "must be a time zone such as Asia/Shanghai");
export const WaitSeconds = z.int().min(1).max(86_400);

/** One plain address, with no name. */
export const EmailAddress = z.email("must be an address such as help@acme.example").max(254);
const AlertEmails = z.array(EmailAddress).max(20, "can hold 20 addresses");

/** When people answer. A shift such as "21:00-02:00" belongs to the day on which it starts. */
export const OpeningHours = z.strictObject({
  timeZone: TimeZone,
  week: z.partialRecord(Weekday, z.array(Shift).max(6)),
  /** Days on which no shift starts. */
  holidays: z.array(z.iso.date()).max(400).default([]),
});
export type OpeningHours = z.infer<typeof OpeningHours>;

export const ServiceSettings = z.strictObject({
  /** Null: always open. */
  hours: OpeningHours.nullable().default(null),
  /** How long a shopper waits for a first reply, and then for any later one. */
  firstReplySeconds: WaitSeconds.default(180),
  nextReplySeconds: WaitSeconds.default(600),
  alertEmails: AlertEmails.default([]),
});
export type ServiceSettings = z.infer<typeof ServiceSettings>;

/** `PATCH /v1/staff/shops/:shop/service`. */
export const ServiceChange = z
  .strictObject({
    /** As people type them: "mon-fri 09:00-18:00; sat 10:00-14:00", or "always". */
    hours: z.string().max(1000),
    /** "2027-01-01, 2027-02-05..2027-02-12", or "none". */
    holidays: z.string().max(5000),
    timeZone: TimeZone,
    firstReplySeconds: WaitSeconds,
    nextReplySeconds: WaitSeconds,
    alertEmails: AlertEmails,
  })
  .partial();
export type ServiceChange = z.infer<typeof ServiceChange>;

export const ServiceStatus = ServiceChange.required().extend({
  timeZone: z.string().nullable(),
  openNow: z.boolean(),
  /** While closed, the next opening on the shop's clock: "2027-01-04 09:00". */
  opensAt: z.string().nullable(),
  /** Whether the server has a mail server. */
  sendsEmail: z.boolean(),
});
export type ServiceStatus = z.infer<typeof ServiceStatus>;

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
