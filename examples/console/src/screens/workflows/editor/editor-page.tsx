import { isAskshelfError, type Registry, type WorkflowDetails } from "@askshelf/sdk/staff";
import { Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import {
  Badge,
  Button,
  confirm,
  type Data,
  Failure,
  Loading,
  NotFound,
  Notice,
  Page,
  staff,
  Tabs,
  useData,
  useShop,
} from "../../../kit/index.ts";
import { draftsOf } from "../drafts.ts";
import { readWorkflow } from "../file/read.ts";
import { t as shared } from "../strings.ts";
import { say } from "../words.ts";
import { PublishDialog } from "./publish.tsx";
import { t } from "./strings.ts";
import { useCheck } from "./use-check.ts";
import { type Drafting, useDraft } from "./use-draft.ts";
import { Versions } from "./versions.tsx";
import { Workspace } from "./workspace.tsx";
import { YamlTab } from "./yaml-tab.tsx";
import "./editor.css";

const REFRESH_MS = 5000;

interface Address {
  name: string;
  tab?: string;
}

export function EditorPage({ name, tab }: Address): VNode {
  const shop = useShop().id;
  const registry = useData((options) => staff.call("GET /shops/:shop/registry", { shop }, options));
  const details = useData(
    (options) =>
      staff.call("GET /shops/:shop/workflows/:name", { shop, name }, options).catch((error) => {
        // A new workflow is only a draft so far.
        if (isAskshelfError(error, "not_found") && draftsOf(shop).has(name)) return null;
        throw error;
      }),
    [],
    { everyMs: REFRESH_MS },
  );

  if (tab && !["yaml", "try", "versions"].includes(tab)) return <NotFound />;
  if (registry.value && details.value !== undefined) {
    return <Editing name={name} tab={tab} registry={registry.value} details={details} />;
  }
  const failed = [details, registry].find(({ error }) => error);
  return (
    <Page title={shared.title} back={{ href: "/workflows", label: shared.title }}>
      {failed ? <Failure error={failed.error} retry={failed.reload} /> : <Loading />}
    </Page>
  );
}

interface EditingProps extends Address {
  registry: Registry;
  details: Data<WorkflowDetails | null>;
}

function Editing({ name, tab, registry, details }: EditingProps): VNode {
  const published = details.value ?? null;
  const home = `/workflows/edit/${name}`;
  const [, navigate] = useLocation();
  const draft = useDraft(name, published);
  const check = useCheck(name, draft.yaml);
  const workflow = useMemo(() => readWorkflow(draft.yaml), [draft.yaml]);
  const [isPublishing, setPublishing] = useState(false);
  const [line, setLine] = useState<number>();
  useUndoKeys(draft);
  useEffect(() => {
    if (tab !== "yaml") setLine(undefined);
  }, [tab]);

  const live = new Map(Object.entries(published?.live ?? {}));
  const stranded = [...live].filter(
    ([state, count]) => count && workflow && !Object.hasOwn(workflow.states, state),
  );

  async function discard(): Promise<void> {
    if (published) return draft.replace(published.yaml);
    if (
      !(await confirm({ title: t.discard, text: t.discardNew, action: t.discard, danger: true }))
    ) {
      return;
    }
    draft.clear();
    navigate("/workflows");
  }

  function showLine(number?: number): void {
    setLine(number);
    navigate(`${home}/yaml`);
  }

  function load(yaml: string): void {
    draft.replace(yaml);
    navigate(home);
  }

  const canPublish = draft.isChanged && check.isCurrent && !check.faults.length;
  return (
    <Page
      wide
      title={say(workflow?.title ?? published?.title) || name}
      back={{ href: "/workflows", label: shared.title }}
      actions={
        <>
          {published && !published.enabled && <Badge>{shared.off}</Badge>}
          {draft.isChanged ? (
            <Badge tone="warning">{shared.draft}</Badge>
          ) : (
            <Badge tone="success">{t.version(draft.basedOn)}</Badge>
          )}
          <Button icon={Undo2} aria-label={t.undo} disabled={!draft.undo} onClick={draft.undo} />
          <Button icon={Redo2} aria-label={t.redo} disabled={!draft.redo} onClick={draft.redo} />
          <Button disabled={!draft.isChanged && Boolean(published)} onClick={discard}>
            {t.discard}
          </Button>
          <Button variant="primary" disabled={!canPublish} onClick={() => setPublishing(true)}>
            {t.publish}
          </Button>
        </>
      }
    >
      <Tabs
        label={t.views}
        tabs={[
          { href: home, label: t.diagram },
          { href: `${home}/yaml`, label: "YAML" },
          { href: `${home}/try`, label: t.tryIt },
          { href: `${home}/versions`, label: t.versions },
        ]}
      />
      {published && draft.isChanged && draft.basedOn !== published.version && (
        <Notice tone="warning">
          {t.overtaken(published.version, published.versions[0]?.author ?? t.shipped)}
        </Notice>
      )}
      {stranded.length > 0 && (
        <Notice>{t.stranded(stranded.map(([state, count]) => `${state} (${count})`))}</Notice>
      )}
      {tab === "yaml" && <YamlTab name={name} draft={draft} check={check} line={line} />}
      {tab === "versions" && <Versions published={published} onLoad={load} />}
      {(!tab || tab === "try") && (
        <Workspace
          {...{ workflow, registry, live, draft, check }}
          isTrying={tab === "try"}
          onShowLine={showLine}
        />
      )}
      {isPublishing && (
        <PublishDialog
          name={name}
          draft={draft}
          details={details}
          onClose={() => setPublishing(false)}
        />
      )}
    </Page>
  );
}

/** Also inside fields, whose own history knows nothing of the diagram's. */
function useUndoKeys({ undo, redo }: Drafting): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      const key = event.key.toLowerCase();
      if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
}
