import type { ChatSnapshot, ShopInfo } from "@askshelf/sdk";
import type { ScreenName } from "../screens/contract.ts";
import type { Language } from "../text/en.ts";

/** All that the panel is drawn from. `strings` include the owner's replacements. */
export interface State extends Language {
  snapshot: ChatSnapshot;
  shop?: ShopInfo;
  shown: boolean;
  /** The first attempt to read the shop and the conversation has ended. */
  loaded: boolean;
  draft: string;
  problem?: { text: string; calm?: boolean; retry?: () => void };
  /** What a screen reader says next. */
  announcement: string;
  /** Shown in place of the conversation. */
  screen?: ScreenName;
}

export const isBusy = ({ sending, reply }: ChatSnapshot): boolean => Boolean(sending || reply);
