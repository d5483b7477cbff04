import { GraduationCap } from "lucide-preact";
import type { VNode } from "preact";
import { Redirect, Route, Switch } from "wouter-preact";
import { NotFound, type Screen } from "../../kit/index.ts";
import { GuidePage } from "./guide/guide-page.tsx";
import { GuideOverview } from "./guide/overview.tsx";
import { t } from "./parts/strings.ts";
import { SampleList } from "./samples/list.tsx";
import { SamplePage } from "./samples/sample-page.tsx";
import { ConversationPage } from "./workbench/conversation-page.tsx";
import { TestChat } from "./workbench/test-chat.tsx";

export const teaching: Screen = {
  path: "/teaching",
  title: () => t.title,
  icon: GraduationCap,
  role: "operator",
  component: Teaching,
};

export const conversation: Screen = {
  ...teaching,
  path: "/conversations",
  partOf: "/conversations",
  role: "support",
  component: Conversation,
};

function Conversation(): VNode {
  return (
    <Switch>
      <Route path="/conversations/:id">{({ id }) => <ConversationPage id={id} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}

function Teaching(): VNode {
  return (
    <Switch>
      <Route path="/teaching">
        <Redirect to="/teaching/chat" replace />
      </Route>
      <Route path="/teaching/chat" component={TestChat} />
      <Route path="/teaching/samples" component={SampleList} />
      <Route path="/teaching/samples/:id">{({ id }) => <SamplePage key={id} id={id} />}</Route>
      <Route path="/teaching/guide" component={GuideOverview} />
      <Route path="/teaching/guide/:id">{({ id }) => <GuidePage key={id} id={id} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
