import { randomUUID } from "node:crypto";
import type { ToolCall } from "../chat.ts";

export interface ToolCallDelta {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: string };
  extra_content?: unknown;
}

/** Joins streamed pieces into calls. Providers omit, repeat and reuse both `index` and `id`. */
export class ToolCallCollector {
  private readonly calls: ToolCall[] = [];
  private readonly byIndex = new Map<number, ToolCall>();

  add(delta: ToolCallDelta): void {
    let call = this.continuedBy(delta);
    if (!call) {
      call = { id: "", name: "", arguments: "" };
      this.calls.push(call);
    }
    if (delta.index !== undefined) this.byIndex.set(delta.index, call);
    call.id ||= delta.id ?? "";
    call.name ||= delta.function?.name ?? "";
    call.arguments += delta.function?.arguments ?? "";
    if (delta.extra_content) call.extra = delta.extra_content;
  }

  /** Each call has an id of its own, so that each gets exactly one result. */
  finish(): ToolCall[] {
    const seen = new Set<string>();
    return this.calls.map((call) => {
      const id = call.id && !seen.has(call.id) ? call.id : newCallId();
      seen.add(id);
      return { ...call, id, arguments: call.arguments.trim() || "{}" };
    });
  }

  private continuedBy({ index, id }: ToolCallDelta): ToolCall | undefined {
    const latest = index === undefined ? this.calls.at(-1) : this.byIndex.get(index);
    if (!id || !latest?.id || latest.id === id) return latest;
    return index === undefined ? this.calls.find((call) => call.id === id) : undefined;
  }
}

export function newCallId(): string {
  return `call_${randomUUID().replaceAll("-", "").slice(0, 24)}`;
}
