// A polyfilled shadow root is only a view of the page's own tree, so its sheets go to the
// document, confined to the element.
const adopted = new Set<CSSStyleSheet>();

function confine(sheet: CSSStyleSheet): CSSStyleSheet {
  const css = [...sheet.cssRules].map((rule) => rule.cssText).join("");
  const confined = new CSSStyleSheet();
  confined.replaceSync(
    `@scope (askshelf-chat) {${css.replace(/:host(?:\((.*?)\))?/g, ":scope$1")}}`,
  );
  return confined;
}

if (!("adoptedStyleSheets" in ShadowRoot.prototype)) {
  Object.defineProperty(ShadowRoot.prototype, "adoptedStyleSheets", {
    get: () => [...adopted],
    set(sheets: CSSStyleSheet[]) {
      for (const sheet of sheets) {
        if (!adopted.has(sheet)) document.adoptedStyleSheets.push(confine(sheet));
        adopted.add(sheet);
      }
    },
  });
}

export {};
