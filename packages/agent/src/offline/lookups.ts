import type { ChatMessage } from "../chat.ts";
import type { ProductDetail, ProductSummary } from "../tools/product-views.ts";
import type { ToolErrorCode } from "../tools/tool.ts";

export interface Call {
  name: string;
  arguments: string;
}

export interface SearchInput {
  query: string;
  limit: number;
  category?: string;
  minPrice?: number;
  maxPrice?: number;
}

export interface DocumentPassage {
  title: string;
  url: string;
  heading?: string;
  text: string;
}

interface Result {
  error?: unknown;
  product?: ProductDetail;
  products?: ProductSummary[];
  passages?: DocumentPassage[];
  turns?: { shopper: string }[];
}

export interface Failure {
  code: ToolErrorCode;
  message: string;
}

export type Attempt<Value> =
  { value: Value; failure?: undefined } | { value?: undefined; failure: Failure };

/** The rules stopped, and can go on once these calls have run. */
export class CallsNeeded extends Error {
  constructor(readonly calls: Call[]) {
    super("Tool results are needed.");
  }
}

export class LookupFailed extends Error {}

export function toCall(name: string, input: object): Call {
  return { name, arguments: JSON.stringify(input) };
}

/**
 * The tools, as plain functions over the turn so far. A channel keeps nothing between calls, so the
 * rules run from the start each time, and stop at the first lookup whose result is not there yet.
 * That also lets them take over from a model at any point, and never repeat one of its calls.
 */
export class Lookups {
  readonly made: (Call & { result: Result })[];

  constructor(
    turn: ChatMessage[],
    private readonly mayCallTools: boolean,
  ) {
    // A result is sought after its call, as some providers number each message's calls from zero.
    this.made = turn.flatMap((message, place) =>
      (message.role === "assistant" ? message.toolCalls : []).map((call) => {
        const answer = turn
          .slice(place)
          .find((next) => next.role === "tool" && next.callId === call.id);
        return { ...call, result: parse(answer?.content) };
      }),
    );
  }

  /** One list for each input. */
  search(...inputs: SearchInput[]): ProductSummary[][] {
    const results = this.resultsOf(inputs.map((input) => toCall("search_products", input)));
    return results.map(({ products }) => products ?? fail());
  }

  /** Leaves out a product that cannot be read, unless none can. */
  read(ids: string[]): ProductDetail[] {
    const results = this.resultsOf(ids.map((id) => toCall("read_product", { id })));
    const products = results.flatMap(({ product }) => product ?? []);
    return products.length > 0 || ids.length === 0 ? products : fail();
  }

  /** Also shows them side by side. */
  compare(ids: string[]): ProductDetail[] {
    return this.resultsOf([toCall("compare_products", { ids })])[0]?.products ?? fail();
  }

  documents(...queries: string[]): DocumentPassage[] {
    const results = this.resultsOf(queries.map((query) => toCall("search_documents", { query })));
    return results.flatMap(({ passages }) => passages ?? fail());
  }

  /** Earlier turns of the conversation, best first. */
  archive(query: string): { shopper: string }[] {
    return this.resultsOf([toCall("read_archive", { query })])[0]?.turns ?? fail();
  }

  /** For a tool whose failures each have their own answer. */
  attempt<Value>(name: string, input: object): Attempt<Value> {
    const call = toCall(name, input);
    this.resultsOf([call]);
    const result = this.resultOf(call);
    // A shop's record may have a field named "error" too.
    const error = result?.error as Failure | undefined;
    if (error && String(error.code).startsWith("TOOL_")) return { failure: error };
    if (result === undefined)
      return { failure: { code: "TOOL_FAILED", message: "No call was left." } };
    return { value: result as Value };
  }

  /** The calls that this turn has not made yet, each once. */
  unmade(calls: Call[]): Call[] {
    const fresh = calls.filter((call) => !this.resultOf(call));
    return [...new Map(fresh.map((call) => [keyOf(call), call])).values()];
  }

  private resultsOf(calls: Call[]): Result[] {
    const needed = this.unmade(calls);
    if (needed.length > 0 && this.mayCallTools) throw new CallsNeeded(needed);
    return calls.map((call) => this.resultOf(call) ?? {});
  }

  private resultOf(call: Call): Result | undefined {
    return this.made.find((made) => keyOf(made) === keyOf(call))?.result;
  }
}

/** The same for the same arguments in any order. */
function keyOf(call: Call): string {
  const given = Object.entries(parse(call.arguments)).filter(([, value]) => value !== null);
  return JSON.stringify([call.name, given.sort()]);
}

/** A model's arguments may be anything. */
export function parse<Shape extends object>(json = ""): Partial<Shape> {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

function fail(): never {
  throw new LookupFailed();
}
