import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fill } from "../../text/format.ts";
import { useAction, useDesk, useLoaded, useStrings } from "../hooks.ts";
import { Problem } from "../parts.tsx";

/** Whether the rules may assign cases to this user, and why they might not all the same. */
export function AvailabilitySwitch(): JSX.Element | null {
  const { client, cases, shop, profile } = useDesk();
  const t = useStrings();
  const held = cases.getSnapshot().counts.mine;
  const userId = profile.user.id;
  const team = useLoaded(() => client.call("GET /shops/:shop/team", { shop: shop.id }));
  const [saved, setSaved] = useState<boolean>();
  const { isBusy, problem, run } = useAction();
  const me = team.value?.members.find(({ id }) => id === userId);
  if (team.problem) return <Problem code={team.problem} retry={team.reload} />;
  if (!me) return null;

  const isAvailable = saved ?? me.available;
  const atLimit = held >= me.maxCases && fill(t.atLimit, me.maxCases);
  const hint = isAvailable && (me.skills.length === 0 ? t.noTeam : atLimit);

  async function toggle(): Promise<void> {
    const input = { shop: shop.id, userId, body: { available: !isAvailable } };
    setSaved((await client.call("PATCH /shops/:shop/team/:userId", input)).available);
  }

  return (
    <div class="availability">
      <button
        type="button"
        role="switch"
        aria-checked={isAvailable}
        aria-busy={isBusy}
        onClick={() => run(toggle)}
      >
        {t.available}
      </button>
      {hint && <p class="muted small">{hint}</p>}
      {problem && <Problem code={problem} />}
    </div>
  );
}
