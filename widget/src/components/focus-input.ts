import type { Host } from "../contract.ts";

/**
 * For a pressed button that is about to vanish.
 * On a touch screen, the input would raise the keyboard.
 */
export function focusInput({ shadow }: Host): void {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  shadow.querySelector<HTMLElement>(isTouch ? ".panel" : ".field textarea")?.focus();
}
