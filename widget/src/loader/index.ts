import { autoMount } from "./auto-mount.ts";
import { defineElement } from "./element.ts";

// Server rendering has no custom elements.
if (typeof customElements !== "undefined") {
  const script = document.currentScript as HTMLScriptElement | null;
  if (!customElements.get("askshelf-chat")) defineElement(script?.src);
  if (script?.src) autoMount(script);
}
