import type { TurnSummary } from "@askshelf/sdk/staff";
import { Check, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, staff } from "../../kit/index.ts";
import { t } from "./strings.ts";

interface Props {
  turn: TurnSummary;
  onChange(turn: TurnSummary): void;
}

/** One button both ways, so that the focus stays on it. */
export function DismissButton({ turn: { id, review }, onChange }: Props): VNode | null {
  if (!review || review.state === "taught") return null;
  const isOpen = review.state === "open";
  async function toggle(): Promise<void> {
    const body = { state: isOpen ? "dismissed" : "open" } as const;
    onChange(await staff.call("PUT /turns/:id/review", { id, body }));
  }
  return (
    <Button small icon={isOpen ? Check : Undo2} onClick={toggle}>
      {isOpen ? t.dismiss : t.reopen}
    </Button>
  );
}

export function ClosedBy({ turn: { review } }: Pick<Props, "turn">): VNode {
  const text = review && review.state !== "open" && t.closedBy[review.state](review.closedBy ?? "");
  return <small role="status">{text}</small>;
}
