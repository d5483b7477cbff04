/** The server's limits, in characters: on a question or reply, and on a note or rule. */
export const LONGEST_TEXT = 4000;
export const LONGEST_NOTE = 1000;
