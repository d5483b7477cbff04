import type { Screen } from "../kit/index.ts";

/** In the navigation's order. A shop opens on the first that the role may use. */
export const SCREENS: Screen[] = [];
