import { Plug } from "lucide-preact";
import type { VNode } from "preact";
import { Route, Switch } from "wouter-preact";
import { Loaded, NotFound, type Screen, staff, useData, useShop } from "../../kit/index.ts";
import { ToolList } from "./list.tsx";
import { t } from "./strings.ts";
import "./tools.css";

export const tools: Screen = {
  path: "/tools",
  title: () => t.title,
  icon: Plug,
  role: "owner",
  component: Tools,
};

function Tools(): VNode {
  return (
    <Switch>
      <Route path="/tools" component={ToolList} />
      <Route path="/tools/new">
        <Editor key="" />
      </Route>
      <Route path="/tools/edit/:name">{({ name }) => <Editor key={name} name={name} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}

/** The form brings the YAML library, so it loads on demand. */
function Editor({ name }: { name?: string }): VNode {
  const shop = useShop().id;
  const data = useData(async (options) => {
    const [{ ToolPage }, { tools }] = await Promise.all([
      import("./tool-page.tsx"),
      staff.call("GET /shops/:shop/tools", { shop }, options),
    ]);
    return { ToolPage, tool: tools.find((tool) => tool.name === name) };
  });
  return (
    <Loaded data={data}>
      {({ ToolPage, tool }) => (name && !tool ? <NotFound /> : <ToolPage tool={tool} />)}
    </Loaded>
  );
}
