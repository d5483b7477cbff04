import { Users } from "lucide-preact";
import type { VNode } from "preact";
import { Route, Switch } from "wouter-preact";
import { NotFound, type Screen } from "../../kit/index.ts";
import { ShopperList } from "./list.tsx";
import { ShopperPage } from "./shopper-page.tsx";
import { t } from "./strings.ts";
import "./shoppers.css";

export const shoppers: Screen = {
  path: "/shoppers",
  title: () => t.title,
  icon: Users,
  role: "operator",
  component: Shoppers,
};

function Shoppers(): VNode {
  return (
    <Switch>
      <Route path="/shoppers" component={ShopperList} />
      <Route path="/shoppers/:id">{({ id }) => <ShopperPage id={id} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
