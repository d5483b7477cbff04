import type { Screen } from "../kit/index.ts";
import { review } from "./review/index.tsx";
import { stepLog } from "./step-log/index.tsx";
import { conversation, teaching } from "./teaching/index.tsx";

/** In the navigation's order. A shop opens on the first that the role may use. */
export const SCREENS: Screen[] = [conversation, review, stepLog, teaching];
