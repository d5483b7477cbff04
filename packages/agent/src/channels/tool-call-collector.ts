import { randomUUID } from "node:crypto";
import type { ToolCall } from "../chat.ts";
import type { ToolCallDelta } from "./chunk.ts";
import { parseJson } from "./parse-json.ts";

/** Joins streamed pieces into calls. Providers omit, repeat and reuse both `index` and `id`. */
export class ToolCallCollector {
  private readonly calls: ToolCall[] = [];
  private readonly byIndex = new Map<number, ToolCall>();

  add(delta: ToolCallDelta): void {
    const index = delta.index ?? undefined;
    const piece = pieceOf(delta);
    let call = this.continuedBy(piece, index);
    if (!call || isAnotherCall(call, piece)) {
      call = { id: "", name: "", arguments: "" };
      this.calls.push(call);
    }
    if (index !== undefined && !isBlank(piece)) this.byIndex.set(index, call);
    call.id ||= piece.id;
    call.name ||= piece.name;
    call.arguments += piece.arguments;
    if (delta.extra_content) call.extra = delta.extra_content;
  }

  /** Each call has an id of its own, so that each gets exactly one result. */
  finish(): ToolCall[] {
    const seen = new Set<string>();
    return this.calls
      .filter((call) => !isBlank(call))
      .map((call) => {
        const id = call.id && !seen.has(call.id) ? call.id : newCallId();
        seen.add(id);
        return { ...call, id, arguments: call.arguments.trim() || "{}" };
      });
  }

  private continuedBy(piece: ToolCall, index?: number): ToolCall | undefined {
    const last = this.calls.at(-1);
    const latest = index === undefined ? last : this.byIndex.get(index);
    // A signature can come alone, under an index of its own.
    if (isBlank(piece)) return latest ?? last;
    if (!piece.id || !latest?.id || latest.id === piece.id) return latest;
    return index === undefined ? this.calls.find((call) => call.id === piece.id) : undefined;
  }
}

function pieceOf({ id, function: called }: ToolCallDelta): ToolCall {
  const args = called?.arguments ?? "";
  return {
    id: String(id ?? ""),
    name: String(called?.name ?? ""),
    arguments: typeof args === "string" ? args : JSON.stringify(args),
  };
}

function isBlank(piece: ToolCall): boolean {
  return !piece.id && !piece.name && !piece.arguments;
}

/** With neither a new id nor a new index, only its content tells that a call begins. */
function isAnotherCall(call: ToolCall, piece: ToolCall): boolean {
  if (!call.name || !piece.name) return false;
  if (call.name !== piece.name) return true;
  return piece.arguments.startsWith("{") && parseJson(call.arguments) !== undefined;
}

export function newCallId(): string {
  return `call_${randomUUID().replaceAll("-", "").slice(0, 24)}`;
}
