const LABELS = {
  en: {
    launcher: "Ask about our products",
    close: "Close chat",
    unread: "unread",
    loadFailed: "The chat could not load. Check your connection and try again.",
  },
  zh: {
    launcher: "咨询商品",
    close: "收起对话",
    unread: "条未读",
    loadFailed: "对话加载失败，请检查网络后重试。",
  },
};

const BUBBLE = "M12 3a9 9 0 0 0-7.9 13.3L3 21l4.7-1.1A9 9 0 1 0 12 3Z";
const SMILE = "M8.5 13.5a4.2 4.2 0 0 0 7 0";
const CHEVRON = "m6 9.5 6 6 6-6";

export interface LauncherView {
  state: "closed" | "open" | "failed";
  unread: number;
  /** The owner's replacements. */
  strings?: Record<string, string>;
}

type Draw = (view: LauncherView, locale: keyof typeof LABELS, label: string | null) => void;

// Built node by node, because a page that requires Trusted Types forbids innerHTML.
export function createLauncher(frame: HTMLElement, onClick: () => void): Draw {
  const svg = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const button = frame.appendChild(document.createElement("button"));
  const icon = button.appendChild(svg("svg"));
  const path = icon.appendChild(svg("path"));
  const badge = button.appendChild(document.createElement("b"));
  const failure = frame.appendChild(document.createElement("div"));
  button.onclick = onClick;
  button.className = "launcher";
  button.setAttribute("part", "launcher");
  icon.setAttribute("viewBox", "0 0 24 24");
  failure.className = "load-failure";
  failure.setAttribute("role", "alert");

  return ({ state, unread, strings }, locale, label) => {
    const labels = { ...LABELS[locale], ...strings };
    const isOpen = state === "open";
    const name = (label ?? labels.launcher) + (unread ? `, ${unread} ${labels.unread}` : "");
    frame.dataset.state = state;
    path.setAttribute("d", isOpen ? CHEVRON : BUBBLE + SMILE);
    button.setAttribute("aria-label", isOpen ? labels.close : name);
    button.setAttribute("aria-expanded", `${isOpen}`);
    badge.textContent = unread ? `${unread}` : "";
    failure.textContent = state === "failed" ? labels.loadFailed : "";
  };
}
