import { autoMount } from "./auto-mount.ts";
import { defineElement } from "./element.ts";

function start(script: HTMLScriptElement | null): void {
  if (!customElements.get("askshelf-chat")) defineElement(script?.src);
  if (script?.src) autoMount(script);
}

// Server rendering has no document.
if (typeof document !== "undefined") {
  const script = document.currentScript as HTMLScriptElement | null;
  if (window.customElements && "attachShadow" in Element.prototype) start(script);
  else if (script?.src) {
    const polyfill = document.createElement("script");
    polyfill.src = new URL(CHUNKS.polyfill, script.src).href;
    polyfill.onload = () => start(script);
    document.head.append(polyfill);
  }
}
