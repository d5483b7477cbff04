/** One tool call, and what it really returned. */
export interface Lookup {
  name: string;
  arguments: string;
  result: unknown;
}

/** A past turn's originals. */
export interface ArchivedTurn {
  turn: number;
  shopper: string;
  adviser?: string;
  staff?: string[];
  lookups: Lookup[];
}

/** The earlier turns of one conversation. */
export interface Archive {
  read(turn: number): Promise<ArchivedTurn | undefined>;
  /** Best first. */
  search(query: string, limit: number): Promise<ArchivedTurn[]>;
}
