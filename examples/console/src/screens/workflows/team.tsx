import type { TeamMember, Workflow } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Badge,
  Button,
  Checkbox,
  common,
  Dialog,
  Form,
  Loaded,
  Notice,
  Section,
  staff,
  Table,
  TextField,
  useData,
  useFields,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";
import { isName } from "./words.ts";

function teamsOf({ states, transitions }: Workflow): string[] {
  return [
    ...transitions.flatMap(({ after }) => after),
    ...Object.values(states).flatMap(({ entry, timeout }) => [
      ...entry,
      ...(timeout?.actions ?? []),
    ]),
  ].flatMap(({ team }) => (typeof team === "string" ? [team] : []));
}

/** The teams that the shop's switched-on workflows route to. */
async function routedTeams(shop: string): Promise<string[]> {
  const { workflows } = await staff.call("GET /shops/:shop/workflows", { shop });
  const teams = workflows
    .filter(({ enabled }) => enabled)
    .map(async ({ name }) => {
      const { yaml } = await staff.call("GET /shops/:shop/workflows/:name", { shop, name });
      const { workflow } = await staff.call("POST /shops/:shop/workflow-checks", {
        shop,
        body: { yaml },
      });
      return workflow ? teamsOf(workflow) : [];
    });
  return [...new Set((await Promise.all(teams)).flat())];
}

export function Team(): VNode {
  const shop = useShop().id;
  const [edited, setEdited] = useState<TeamMember>();
  const data = useData(async (options) => {
    const [{ members }, routed] = await Promise.all([
      staff.call("GET /shops/:shop/team", { shop }, options),
      routedTeams(shop),
    ]);
    const staffed = members.flatMap(({ skills }) => skills);
    return {
      members,
      teams: [...new Set([...routed, ...staffed])].sort(),
      empty: routed.filter((team) => !staffed.includes(team)),
    };
  });

  return (
    <Section title={t.whoGets} hint={t.teamHint}>
      <Loaded data={data}>
        {({ members, teams, empty }) => (
          <>
            {empty.length > 0 && <Notice tone="warning">{t.nobodyIn(empty)}</Notice>}
            <Table
              label={t.team}
              rows={members}
              rowKey={(member) => member.id}
              columns={[
                { title: t.member, cell: (member) => <strong>{member.name}</strong> },
                {
                  title: t.skills,
                  cell: ({ skills }) => (
                    <span class="row">
                      {skills.map((skill) => (
                        <Badge key={skill} tone="info">
                          {skill}
                        </Badge>
                      ))}
                      {!skills.length && <span class="muted">{t.noSkills}</span>}
                    </span>
                  ),
                },
                {
                  title: t.availability,
                  cell: ({ available }) => (
                    <Badge tone={available ? "success" : "neutral"}>
                      {available ? t.available : t.away}
                    </Badge>
                  ),
                },
                {
                  title: t.openCases,
                  kind: "number",
                  cell: (member) => `${member.openCases} / ${member.maxCases}`,
                },
                {
                  title: common.actions,
                  kind: "actions",
                  cell: (member) => (
                    <Button small onClick={() => setEdited(member)}>
                      {common.edit}
                    </Button>
                  ),
                },
              ]}
            />
            {edited && (
              <MemberForm
                member={edited}
                teams={teams}
                onSaved={data.reload}
                onClose={() => setEdited(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

interface MemberFormProps {
  member: TeamMember;
  teams: string[];
  onSaved(): Promise<void>;
  onClose(): void;
}

function MemberForm({ member, teams, onSaved, onClose }: MemberFormProps): VNode {
  const shop = useShop().id;
  const [{ skills, others, available, maxCases }, bind] = useFields({
    skills: member.skills,
    others: "",
    available: member.available,
    maxCases: String(member.maxCases),
  });

  async function save(): Promise<void> {
    const added = others.split(/[\s,，、]+/).filter(Boolean);
    if (!added.every(isName)) throw new Error(t.nameHint);
    const body = {
      skills: [...new Set([...skills, ...added])],
      available,
      maxCases: Number(maxCases),
    };
    await staff.call("PATCH /shops/:shop/team/:userId", { shop, userId: member.id, body });
    await onSaved();
    onClose();
  }

  return (
    <Dialog title={member.name} onClose={onClose}>
      <Form onSubmit={save}>
        <fieldset class="flow-choices">
          <legend>{t.skills}</legend>
          {teams.map((team) => (
            <Checkbox
              key={team}
              label={team}
              value={skills.includes(team)}
              onChange={(isIn) =>
                bind("skills").onChange(
                  isIn ? [...skills, team] : skills.filter((one) => one !== team),
                )
              }
            />
          ))}
        </fieldset>
        <TextField
          label={t.otherTeams}
          hint={t.nameHint}
          autocapitalize="off"
          {...bind("others")}
        />
        <TextField
          label={t.maxCases}
          hint={t.maxCasesHint}
          type="number"
          required
          min={0}
          max={1000}
          {...bind("maxCases")}
        />
        <Checkbox label={t.available} hint={t.availableHint} {...bind("available")} />
      </Form>
    </Dialog>
  );
}
