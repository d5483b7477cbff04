import type { ContextLayer } from "@askshelf/protocol";
import type { ChatMessage } from "../chat.ts";
import type { ContextWindow } from "./context-window.ts";
import { type Digest, digestOf, fitDigest, joinDigests } from "./digest.ts";
import { type Ask, digestByModel } from "./digest-by-model.ts";
import { digestByRules } from "./digest-by-rules.ts";
import { type Exchange, lineOf, messagesOf } from "./exchange.ts";
import { digestedThrough, type Notes } from "./notes.ts";
import { estimateTokens } from "./tokens.ts";

const WATERMARKS = { archive: 0.5, summary: 0.7, dossier: 0.9 };
/** A layer that frees less would be due again at once, and break the provider's cache each turn. */
const LEAST_GAIN = 0.1;
const MOST_RECENT_TURNS = 4;
const RECENT_SHARE = 0.2;
/** The last turn is what a follow-up is about, so it stays even if it is long. */
const LAST_TURN_SHARE = 0.35;
const EXCERPT_TOKENS = 60;
const MOST_SUMMARIES = 4;
const DIGEST_SIZES = { summary: { share: 0.08, most: 800 }, dossier: { share: 0.18, most: 1600 } };

export interface LayerSources {
  /** The originals of these turns, without their tool results. */
  readTurns(first: number, last: number): Promise<Exchange[]>;
  ask: Ask;
}

export interface AppliedLayer {
  layer: ContextLayer;
  /** Of the effective limit, before the layer. */
  share: number;
  writtenBy?: "model" | "rules";
}

/** Applies the cheapest layer whose watermark is passed and that makes room, if there is one. */
export async function applyLayers(
  window: ContextWindow,
  current: ChatMessage[],
  sources: LayerSources,
): Promise<AppliedLayer | undefined> {
  const { notes, recent, room } = window;
  const share = window.shareWith(notes, current);
  const last = recent.at(-1);
  if (share < WATERMARKS.archive || !last) return undefined;

  const older = recent.slice(0, recent.length - turnsToKeep(recent, room));
  const through = older.at(-1)?.turn ?? notes.archivedThrough;
  const cards = older.findLast((exchange) => exchange.cards.length > 0)?.cards;
  const lastShown = cards?.map(({ id }) => id) ?? notes.lastShown;
  const trimmed = { ...notes, archivedThrough: through, wordsThrough: last.turn, lastShown };
  const makesRoom = (layer: keyof typeof WATERMARKS, next: Notes, added = 0): boolean =>
    share >= WATERMARKS[layer] &&
    window.shareWith(next, current) + added / room <= WATERMARKS[layer] - LEAST_GAIN;

  const batch = older.map((exchange) => lineOf(exchange, EXCERPT_TOKENS));
  const excerpts = batch.length > 0 ? [...notes.excerpts, batch] : notes.excerpts;
  const archived: Notes = { ...trimmed, layer: "archive", excerpts };
  if (makesRoom("archive", archived)) {
    window.notes = archived;
    return { layer: "archive", share };
  }

  const first = digestedThrough(notes) + 1;
  const digested = { ...trimmed, excerpts: [] };
  const maySummarise =
    notes.summaries.length < MOST_SUMMARIES &&
    makesRoom("summary", digested, sizeOf("summary", room));
  if (first > through || (!maySummarise && share < WATERMARKS.dossier)) return undefined;

  const layer = maySummarise ? "summary" : "dossier";
  const parts = [notes.dossier ?? [], notes.summaries].flat().map(({ digest }) => digest);
  const earlier = layer === "dossier" ? joinDigests(parts) : undefined;
  const exchanges = await sources.readTurns(first, through);
  const tokens = sizeOf(layer, room);
  const order = { earlier, exchanges, tokens, inputTokens: window.budget };
  const written = await digestByModel(order, sources.ask);
  const byRules = joinDigests([earlier ?? [], digestByRules(exchanges)].flat());
  const entry = { through, digest: fitDigest(withHealthOf(byRules, written), tokens) };

  window.notes =
    layer === "summary"
      ? { ...digested, layer, summaries: [...notes.summaries, entry] }
      : { ...digested, layer, summaries: [], dossier: entry };
  return { layer, share, writtenBy: written ? "model" : "rules" };
}

function sizeOf(layer: keyof typeof DIGEST_SIZES, room: number): number {
  const { share, most } = DIGEST_SIZES[layer];
  return Math.min(room * share, most);
}

function turnsToKeep(recent: Exchange[], room: number): number {
  const fits = (count: number): boolean => {
    const words = recent.slice(-count).map((one) => messagesOf(one, { wordsOnly: true }));
    return estimateTokens(words) <= room * (count === 1 ? LAST_TURN_SHARE : RECENT_SHARE);
  };
  let count = Math.min(MOST_RECENT_TURNS, recent.length);
  while (count > 0 && !fits(count)) count--;
  return count;
}

/** What the rules found about anyone's health stays, whatever a model leaves out. */
function withHealthOf(byRules: Digest, written: Digest | undefined): Digest {
  if (!written) return byRules;
  return joinDigests([
    digestOf((heading) => (heading === "health" ? byRules.health : [])),
    written,
  ]);
}
