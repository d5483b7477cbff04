/** The server's limits, in characters: on a question or reply, and on a note or rule. */
export const LONGEST_TEXT = 4000;
export const LONGEST_NOTE = 1000;

/** For a call that waits for a model, which can take longer than the SDK waits by default. */
export const PATIENT = { timeout: 180_000 };
