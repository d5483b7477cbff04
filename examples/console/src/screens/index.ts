import type { Screen } from "../kit/index.ts";
import { catalog } from "./catalog/index.tsx";
import { conversations } from "./conversations/index.tsx";
import { inbox } from "./inbox/index.tsx";
import { overview } from "./overview/index.tsx";
import { review } from "./review/index.tsx";
import { settings } from "./settings/index.tsx";
import { setup } from "./setup/index.tsx";
import { shoppers } from "./shoppers/index.tsx";
import { stepLog } from "./step-log/index.tsx";
import { conversation, teaching } from "./teaching/index.tsx";
import { tools } from "./tools/index.tsx";
import { workflows } from "./workflows/index.tsx";

/** In the navigation's order. A shop opens on the first that the role may use. */
export const SCREENS: Screen[] = [
  overview,
  inbox,
  conversation,
  conversations,
  shoppers,
  review,
  stepLog,
  teaching,
  catalog,
  tools,
  workflows,
  setup,
  settings,
];
