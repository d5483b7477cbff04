import type { Origin } from "../chat.ts";
import type { Delta, ReasoningDetail } from "./chunk.ts";

/** Gathers a reply's reasoning from whichever fields the provider uses. */
export class ReasoningCollector {
  text = "";
  private field: Origin["reasoningField"];
  private encrypted = "";
  private readonly details: ReasoningDetail[] = [];

  add(delta: Delta): void {
    // Some servers send the same text under both names.
    const field = delta.reasoning_content ? "reasoning_content" : "reasoning";
    const piece = delta[field];
    if (piece && typeof piece === "string") {
      this.field = field;
      this.text += piece;
    }
    this.encrypted += delta.encrypted_content ?? "";
    for (const detail of delta.reasoning_details ?? []) this.addDetail(detail);
  }

  /** Undefined if there is nothing to send back. */
  toReplay(): Omit<Origin, "id"> | undefined {
    const sealed = {
      ...(this.encrypted && { encrypted_content: this.encrypted }),
      ...(this.details.length > 0 && { reasoning_details: this.details }),
    };
    if (Object.keys(sealed).length > 0) return { reasoningField: this.field, sealed };
    return this.field && { reasoningField: this.field };
  }

  /** A signature comes after its block's text and covers all of it, so the pieces are joined. */
  private addDetail(detail: ReasoningDetail): void {
    const last = this.details.at(-1);
    const field = detail.type === "reasoning.summary" ? "summary" : "text";
    const continues =
      last?.type === detail.type &&
      last?.index === detail.index &&
      detail.type !== "reasoning.encrypted" &&
      !(last?.signature && detail[field]);
    if (!last || !continues) {
      this.details.push({ ...detail });
      return;
    }
    const filled = Object.fromEntries(Object.entries(detail).filter(([, value]) => value));
    Object.assign(last, filled, { [field]: (last[field] ?? "") + (detail[field] ?? "") });
  }
}
