import type { CaseTopic, TeamMember } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { inWords } from "../../text/case-events.ts";
import { fill } from "../../text/format.ts";
import { Dialog } from "../dialog.tsx";
import { useAction, useDesk, useLabels, useLoaded, useStrings } from "../hooks.ts";
import { Avatar, Button, Loading, Problem } from "../parts.tsx";

export function GiveCaseDialog(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { client, cases, shop, profile } = desk;
  const team = useLoaded(() => client.call("GET /shops/:shop/team", { shop: shop.id }));
  const { problem, run } = useAction();
  const holder = cases.getSnapshot().shopper?.selected?.assignee;
  const others = team.value?.members.filter(
    ({ id }) => id !== profile.user.id && id !== holder?.id,
  );

  const give = (userId: string | null) => run(() => cases.assign(userId).then(() => desk.show()));
  const describe = ({ skills, available, openCases, maxCases }: TeamMember): string =>
    [...skills.map(inWords), fill(t.openCaseCount, openCases, maxCases), !available && t.away]
      .filter(Boolean)
      .join(" · ");

  return (
    <Dialog title={t.giveCaseTo}>
      {team.problem ? <Problem code={team.problem} retry={team.reload} /> : !others && <Loading />}
      {others?.length === 0 && !holder && <p class="muted">{t.noColleagues}</p>}
      <ul class="choices">
        {others?.map((member) => (
          <li key={member.id}>
            <button type="button" class="choice person" onClick={() => give(member.id)}>
              <Avatar id={member.id} name={member.name} />
              <span class="member">
                {member.name} <span class="muted small">{describe(member)}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {problem && <Problem code={problem} />}
      {holder && <Button onClick={() => give(null)}>{t.backToQueue}</Button>}
    </Dialog>
  );
}

export function NewCaseDialog(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const label = useLabels();
  const { client, cases, shop } = desk;
  const loaded = useLoaded(() => client.call("GET /shops/:shop/workflows", { shop: shop.id }));
  const workflows = loaded.value?.workflows.filter(({ enabled }) => enabled);
  const { isBusy, problem, run } = useAction();

  function onSubmit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    void run(async () => {
      const { id, conversationId } = await cases.create({
        workflow: `${fields.get("workflow")}`,
        topic: fields.get("topic") as CaseTopic,
        reference: `${fields.get("reference")}`.trim() || undefined,
      });
      desk.open(conversationId, id);
    });
  }

  return (
    <Dialog title={t.newCase}>
      {loaded.problem ? (
        <Problem code={loaded.problem} retry={loaded.reload} />
      ) : (
        !workflows && <Loading />
      )}
      {workflows?.length === 0 && <p class="muted">{t.noWorkflows}</p>}
      {workflows?.[0] && (
        <form onSubmit={onSubmit}>
          <label>
            {t.workflow}
            <select name="workflow">
              {workflows.map(({ name, title }) => (
                <option value={name}>{label(title)}</option>
              ))}
            </select>
          </label>
          <label>
            {t.topic}
            <select name="topic" required>
              <option value="" />
              {Object.entries(t.topics).map(([topic, name]) => (
                <option value={topic}>{name}</option>
              ))}
            </select>
          </label>
          <label>
            {t.referenceField}
            <input name="reference" maxLength={100} autocomplete="off" />
          </label>
          <p class="muted">{t.newCaseLead}</p>
          {problem && <Problem code={problem} />}
          <div class="dialog-actions">
            <Button onClick={() => desk.show()}>{t.cancel}</Button>
            <Button type="submit" class="button primary" aria-disabled={isBusy}>
              {t.newCase}
            </Button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
