import { marked } from "marked";
import type { JSX } from "preact";
import type { Edition } from "../editions/index.ts";
import { paths } from "../paths.ts";
import type { Policy } from "../policies.ts";
import { Layout, PolicyLinks } from "./layout.tsx";

export function PolicyPage({ edition, policy }: { edition: Edition; policy: Policy }): JSX.Element {
  const path = paths.policy(policy.slug);
  const html = marked.parse(policy.markdown, { async: false });
  return (
    <Layout edition={edition} path={path} title={policy.title} description={edition.words.about}>
      <div class="policy section wrap">
        <nav aria-label={edition.words.help}>
          <PolicyLinks edition={edition} path={path} />
        </nav>
        <article dangerouslySetInnerHTML={{ __html: html }} />
      </div>
    </Layout>
  );
}
