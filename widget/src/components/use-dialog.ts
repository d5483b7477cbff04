import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The same query as in panel.css. */
const FULL_SCREEN = "(max-width: 520px), (max-height: 480px)";

/** Opens the dialog: beside the page on a desktop, and modal where it covers the page. */
export function useDialog(ref: RefObject<HTMLDialogElement>, open: boolean): void {
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog || !open) return;
    const fullScreen = matchMedia(FULL_SCREEN);
    const root = dialog.getRootNode() as ShadowRoot;
    const opener = (root.activeElement ?? document.activeElement) as HTMLElement | null;

    const show = () => {
      dialog.close();
      if (fullScreen.matches) dialog.showModal();
      else dialog.show();
      // On a phone, focus in the input would cover the welcome with the keyboard.
      (fullScreen.matches ? dialog : dialog.querySelector<HTMLElement>(".field textarea"))?.focus();
    };
    // A phone's keyboard shrinks only the visual viewport.
    const fitViewport = () => {
      if (visualViewport?.scale !== 1) return;
      dialog.style.setProperty("--viewport-height", `${visualViewport.height}px`);
      dialog.style.setProperty("--viewport-top", `${visualViewport.offsetTop}px`);
    };

    const listening = new AbortController();
    const { signal } = listening;
    fullScreen.addEventListener("change", show, { signal });
    visualViewport?.addEventListener("resize", fitViewport, { signal });
    visualViewport?.addEventListener("scroll", fitViewport, { signal });
    fitViewport();
    show();

    return () => {
      const hadFocus = dialog.contains(root.activeElement);
      listening.abort();
      dialog.close();
      if (hadFocus) opener?.focus();
    };
  }, [ref, open]);
}
