import { ClauseGate, type Evidence, type Finding } from "../fact-check/index.ts";
import type { AgentEvent } from "./turn.ts";

/** One model call's text on its way through the fact check. */
export interface Draft {
  write(piece: string): void;
  /** Releases the last clause. */
  end(): void;
  readonly finding: Finding | undefined;
  /** Some of it has been released. */
  isShowing(): boolean;
}

/** The reply as the shopper sees it: exactly the `delta` events since the last `restart`. */
export class ReplyText {
  text = "";

  constructor(private readonly onEvent: (event: AgentEvent) => void) {}

  draft(evidence: Evidence): Draft {
    // Most calls that ask for a tool write nothing, and need no gate.
    let gate: ClauseGate | undefined;
    let begun = false;
    const release = (checked: string): void => {
      const text = begun ? checked : checked.trimStart();
      if (!text) return;
      // What the model said before a tool call stays, as a paragraph of its own.
      this.add(!begun && this.text ? `\n\n${text}` : text);
      begun = true;
    };
    return {
      write(piece) {
        gate ??= new ClauseGate(evidence);
        release(gate.push(piece.replaceAll("\0", "")));
      },
      end: () => release(gate?.end() ?? ""),
      isShowing: () => begun,
      get finding() {
        return gate?.finding;
      },
    };
  }

  /** Only for text that code wrote. */
  add(text: string): void {
    this.text += text;
    this.onEvent({ type: "delta", text });
  }

  withdraw(): void {
    if (this.text) this.onEvent({ type: "restart" });
    this.text = "";
  }
}
