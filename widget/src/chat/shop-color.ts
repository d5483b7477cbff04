/** The luminance at which white and black text have equal contrast. */
const MIDDLE_LUMINANCE = 0.179;

/** Sets the shop's `#rrggbb` colour, with black or white text to suit it. */
export function applyShopColor(frame: HTMLElement, color?: string | null): void {
  if (!color) return;
  const channel = (at: number) =>
    ((Number.parseInt(color.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  frame.style.setProperty("--shop-color", color);
  frame.style.setProperty("--on-shop-color", luminance > MIDDLE_LUMINANCE ? "#000" : "#fff");
}
