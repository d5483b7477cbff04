import { localeOf } from "../text/locale.ts";

const LABELS = {
  en: {
    closed: "Ask about our products",
    open: "Close chat",
    failed: "The chat could not load. Check your connection and try again.",
  },
  zh: { closed: "咨询商品", open: "收起对话", failed: "对话加载失败，请检查网络后重试。" },
};

const BUBBLE = "M12 3a9 9 0 0 0-7.9 13.3L3 21l4.7-1.1A9 9 0 1 0 12 3Z";
const SMILE = "M8.5 13.5a4.2 4.2 0 0 0 7 0";
const CHEVRON = "m6 9.5 6 6 6-6";

export type LauncherState = keyof typeof LABELS.en;

export interface Launcher {
  button: HTMLButtonElement;
  show(state: LauncherState, language: string): void;
}

// Built node by node, because a page that requires Trusted Types forbids innerHTML.
export function createLauncher(frame: HTMLElement): Launcher {
  const svg = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const button = frame.appendChild(document.createElement("button"));
  const icon = button.appendChild(svg("svg"));
  const path = icon.appendChild(svg("path"));
  const failure = frame.appendChild(document.createElement("div"));
  button.type = "button";
  button.className = "launcher";
  button.part.add("launcher");
  icon.setAttribute("viewBox", "0 0 24 24");
  failure.className = "load-failure";
  failure.setAttribute("role", "alert");

  return {
    button,
    show(state, language) {
      const labels = LABELS[localeOf(language)];
      const isOpen = state === "open";
      frame.dataset.state = state;
      path.setAttribute("d", isOpen ? CHEVRON : BUBBLE + SMILE);
      button.setAttribute("aria-label", isOpen ? labels.open : labels.closed);
      button.setAttribute("aria-expanded", `${isOpen}`);
      failure.textContent = state === "failed" ? labels.failed : "";
    },
  };
}
