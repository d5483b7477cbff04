import { Workflow as WorkflowIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useRoute } from "wouter-preact";
import { Failure, Loading, type Screen, TabbedPage, useData } from "../../kit/index.ts";
import { WorkflowList } from "./list.tsx";
import { t } from "./strings.ts";
import { Team } from "./team.tsx";

export const workflows: Screen = {
  path: "/workflows",
  title: () => t.title,
  icon: WorkflowIcon,
  role: "operator",
  component: Workflows,
};

function Workflows(): VNode {
  const [isEditing, params] = useRoute<{ name: string; tab?: string }>(
    "/workflows/edit/:name/:tab?",
  );
  if (isEditing) return <EditorOnDemand key={params.name} name={params.name} tab={params.tab} />;
  return (
    <TabbedPage
      title={t.title}
      hint={t.hint}
      tabs={[
        { href: "/workflows", label: t.title, component: WorkflowList },
        { href: "/workflows/team", label: t.team, component: Team },
      ]}
    />
  );
}

/** Its libraries weigh more than all the rest of the console. */
function EditorOnDemand(props: { name: string; tab?: string }): VNode {
  const { value, error } = useData(() => import("./editor/editor-page.tsx"));
  if (value) return <value.EditorPage {...props} />;
  // A browser remembers a failed import, and an upgrade renames the file.
  return error ? <Failure error={error} retry={() => location.reload()} /> : <Loading />;
}
