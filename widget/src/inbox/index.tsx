import { effect } from "@preact/signals-core";
import { render } from "preact";
import { adoptStyles } from "../adopt-styles.ts";
import type { Host, MountedChat } from "../contract.ts";
import { Root } from "./components/root.tsx";
import { App } from "./model/app.ts";
import css from "./styles/inbox.css?inline";

/** The loader drives the inbox as it does an inline chat. */
export function mount(host: Host): MountedChat {
  const app = new App(host);
  const element = host.shadow.host;
  const pageTheme = element.getAttribute("theme");
  const root = host.frame.appendChild(document.createElement("div"));
  let running: AbortController | undefined;
  adoptStyles(host.shadow, css);
  root.className = "inbox-root";

  effect(() => {
    const theme = app.preferences.value.theme ?? pageTheme;
    if (theme) element.setAttribute("theme", theme);
    root.lang = app.locale.value === "zh" ? "zh-CN" : "en";
  });

  function start(): void {
    running = new AbortController();
    const { signal } = running;
    signal.addEventListener("abort", app.account.start());
    app.router.listen(signal);
    for (const type of ["click", "keydown"]) {
      addEventListener(type, app.alerts.unlockSound, { capture: true, signal });
    }
    if (navigator.userActivation?.hasBeenActive) app.alerts.unlockSound();
    render(<Root app={app} />, root);
  }

  function disconnect(): void {
    running?.abort();
    running = undefined;
    render(null, root);
  }

  return {
    disconnect,
    setShown(shown) {
      if (shown && !running) start();
    },
    setLanguage() {
      app.pageLanguage.value = host.language();
    },
    identify: (source) => app.account.identify(source),
    reset: () => app.router.go({ shop: app.router.place.peek().shop }),
    send: () => Promise.reject(new Error("send() is for a shopper's chat, not the inbox.")),
  };
}
