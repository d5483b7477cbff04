const SETTINGS = ["shop", "server", "mode", "lang", "theme", "side", "launcher", "label"];

/** Adds the element that a script tag describes, unless the page has its own. */
export function autoMount(script: HTMLScriptElement): void {
  // Tag managers drop data attributes, so each setting can be in the address too.
  const query = new URL(script.src).searchParams;
  const setting = (name: string) => script.dataset[name] ?? query.get(name);

  function mount(): void {
    if (document.querySelector("askshelf-chat")) return;
    if (!setting("shop") && setting("mode") !== "inbox") {
      console.warn(
        'Askshelf: no chat yet. Give the tag data-shop="…", or add <askshelf-chat shop="…">.',
      );
      return;
    }
    const element = document.createElement("askshelf-chat");
    for (const name of SETTINGS) {
      const value = setting(name);
      if (value) element.setAttribute(name, value);
    }
    // Beside the body, a bubble survives routers that replace the body.
    if (!/^in(line|box)$/.test(setting("mode") ?? "")) document.body.after(element);
    else if (document.body.contains(script)) script.after(element);
    else document.body.append(element);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
  else mount();
}
