import type { StaffFiring } from "@askshelf/protocol";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import type { Cause } from "../workflows/machine.ts";
import { changeCase } from "./change-case.ts";

/** A person's press. A refusal stays one when it is sent again, wherever the case is by then. */
export async function fireTrigger(
  services: Services,
  which: { shopId: string; id: string },
  { id, trigger, from, note }: StaffFiring,
  cause: Cause,
): Promise<void> {
  const first = await changeCase(services, which, {
    key: `${cause.by} ${id}`,
    apply(machine, { stored }) {
      if (from && from !== stored.state) machine.refuse(trigger, cause, "The case had moved on.");
      else machine.fire(trigger, cause, note || undefined);
    },
  });
  if (first === "refused") {
    throw new Refusal("conflict", `"${trigger}" is not possible in the case's present state.`);
  }
}
