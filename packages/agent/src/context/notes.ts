import type { ContextLayer } from "@askshelf/protocol";
import type { ChatMessage } from "../chat.ts";
import { type Digest, digestOf, writeDigest } from "./digest.ts";

/** What stands for a conversation's older turns in the model's input. The originals stay apart. */
export interface Notes {
  layer: ContextLayer;
  /** The dossier covers the turns up to its `through`, and each summary those since the last. */
  dossier?: { through: number; digest: Digest };
  summaries: { through: number; digest: Digest }[];
  /** Of the archived turns that no digest covers, in the batches in which they were archived. */
  excerpts: string[][];
  /** The turns up to this one are in the archive only. */
  archivedThrough: number;
  /** The turns up to this one stand without their tool results. */
  wordsThrough: number;
  /** The ids of the last cards among the archived turns. */
  lastShown: string[];
  /** How many tokens the provider counts for one of our estimate. */
  scale: number;
}

export const NO_NOTES: Notes = {
  layer: "full",
  summaries: [],
  excerpts: [],
  archivedThrough: 0,
  wordsThrough: 0,
  lastShown: [],
  scale: 1,
};

export function digestedThrough({ dossier, summaries }: Notes): number {
  return (summaries.at(-1) ?? dossier)?.through ?? 0;
}

/** A message for each part, so that adding one leaves those before it in the provider's cache. */
export function noteMessages({ dossier, summaries, excerpts }: Notes): ChatMessage[] {
  const note = (title: string, body: string): ChatMessage => ({
    role: "user",
    content: `[${title}; read_archive has the originals]\n${body}`,
  });
  const whole = dossier && writeDigest(dossier.digest, { everyHeading: true });
  return [
    ...(whole ? [note(`Dossier of turns 1 to ${dossier.through}`, whole)] : []),
    ...summaries.map(({ through, digest }) =>
      note(`Summary up to turn ${through}`, writeDigest(digest)),
    ),
    ...excerpts.map((lines) => note("Excerpts", lines.join("\n"))),
  ];
}

export function mapNotes(notes: Notes, change: (line: string) => string): Notes {
  const changed = ({ through, digest }: Notes["summaries"][0]): Notes["summaries"][0] => ({
    through,
    digest: digestOf((heading) => digest[heading].map((line) => change(line))),
  });
  return {
    ...notes,
    dossier: notes.dossier && changed(notes.dossier),
    summaries: notes.summaries.map(changed),
    excerpts: notes.excerpts.map((lines) => lines.map((line) => change(line))),
  };
}
