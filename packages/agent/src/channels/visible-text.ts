const THINK = "<think>";
/** How a call that leaked into the text begins, as `normalized` spells it. */
const CALL_MARKS = ["<|dsml", "<|tool", "<tool_call", "<function="];
const LONGEST_MARK = 40;

/** Passes on the part of a streamed text that a shopper may see, wherever the chunks split it. */
export class VisibleText {
  /** Exactly what `onText` has been given. */
  shown = "";
  thoughts = "";
  leakedCall = false;
  /** A `</think>` came that no `<think>` had opened. */
  beganThinking = false;
  private state: "answer" | "thinking" | "unsure";
  /** Might be the start of a mark. */
  private held = "";

  constructor(
    private readonly onText: (text: string) => void,
    mayBeginThinking: boolean,
  ) {
    this.state = mayBeginThinking ? "unsure" : "answer";
  }

  add(piece: string): void {
    this.held += piece;
    while (this.held && !this.leakedCall) {
      const mark = normalized(this.held);
      if (mark.startsWith(THINK)) this.passThinkTag();
      else if (this.state === "answer" && isCall(mark)) this.leakedCall = true;
      else if (this.mayBecomeMark(mark)) return;
      else this.route(this.take(this.held.indexOf("<", 1)));
    }
  }

  /** Only for a whole reply: releases what turned out to be plain text. */
  finish(): void {
    if (this.state === "unsure") this.takeThoughtsAsAnswer();
    if (normalized(this.held).startsWith("<|")) this.leakedCall ||= this.state === "answer";
    if (!this.leakedCall) this.route(this.take(-1));
  }

  private mayBecomeMark(mark: string): boolean {
    if (!this.held.startsWith("<") || this.held.length >= LONGEST_MARK) return false;
    return [THINK, ...CALL_MARKS].some((whole) => whole.startsWith(mark));
  }

  private passThinkTag(): void {
    const closes = this.take(this.held.indexOf(">") + 1).includes("/");
    if (closes && this.state !== "thinking") this.beganThinking = true;
    this.state = closes ? "answer" : "thinking";
  }

  private takeThoughtsAsAnswer(): void {
    const text = this.thoughts + this.take(-1);
    this.thoughts = "";
    this.state = "answer";
    this.add(text);
  }

  /** Removes the held text up to `end`, or all of it for -1. */
  private take(end: number): string {
    const taken = end < 0 ? this.held : this.held.slice(0, end);
    this.held = this.held.slice(taken.length);
    return taken;
  }

  private route(text: string): void {
    if (this.state !== "answer") {
      this.thoughts += text;
      return;
    }
    const visible = this.shown ? text : text.trimStart();
    this.shown += visible;
    if (visible) this.onText(visible);
  }
}

/** Hosts vary the bars, the spaces and the case. A closing tag reads like its opening one. */
function normalized(text: string): string {
  if (!text.startsWith("<")) return "";
  return text
    .slice(0, LONGEST_MARK)
    .replace(/\s/g, "")
    .replace("</", "<")
    .replace(/[|｜‖]+/g, "|")
    .toLowerCase();
}

function isCall(mark: string): boolean {
  return CALL_MARKS.some((start) => mark.startsWith(start));
}
