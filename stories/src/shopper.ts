export interface ChatElement extends HTMLElement {
  open(): Promise<void>;
  close(): void;
  send(text: string): Promise<void>;
  identify(identity: string | null): Promise<void>;
}

const PATIENCE_MS = 20_000;

/** Uses the element as a shopper does: by its texts, its labels and its public parts. */
export class Shopper {
  constructor(readonly chat: ChatElement) {}

  /** Waits for a text or a label. A string of the widget is cut at its first `{}`. */
  async sees(text: string): Promise<void> {
    const [start = ""] = text.split("{}");
    await this.find("*", (element) => wordsOf(element).includes(start), text);
  }

  async presses(label: string): Promise<void> {
    const [start = ""] = label.split("{}");
    const isNamed = (element: Element) => wordsOf(element).includes(start);
    (await this.find("button, summary, [type=radio]", isNamed, label)).click();
  }

  async types(text: string, field = "[part~=input]"): Promise<void> {
    const input = await this.find(field, () => true, field);
    Object.assign(input, { value: text }).dispatchEvent(new InputEvent("input"));
  }

  private async find(
    selector: string,
    fits: (element: Element) => boolean,
    name: string,
  ): Promise<HTMLElement> {
    for (let waited = 0; waited < PATIENCE_MS; waited += 25) {
      const elements = this.chat.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [];
      const found = [...elements].find(fits);
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    throw new Error(`The chat never showed "${name}".`);
  }
}

const wordsOf = (element: Element) =>
  `${element.getAttribute("aria-label")} ${element.textContent}`;
