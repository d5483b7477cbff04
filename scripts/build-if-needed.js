// npm runs `prepare` after every install in this folder, but also when it packs the package or
// installs it from git. Those two need a build if there is none. Publishing always makes one, as a
// version that holds an old build cannot be replaced.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("..", import.meta.url)));
const { npm_command: command, npm_config_local_prefix: project = root } = process.env;
const isDependency = !existsSync(project) || realpathSync(project) !== root;
const isBuilt = existsSync(`${root}/server/dist/types`);

if (command === "publish" || (!isBuilt && (command === "pack" || isDependency))) {
  // The flags of the outer command, such as --dry-run or --workspace, are not for this one.
  const OUTER_FLAG = /^npm_config_(dry_run|json|workspaces?|global|omit|production)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OUTER_FLAG.test(name)),
  );
  // Its output goes to stderr, as `npm pack` prints the file's name.
  const { status } = spawnSync("npm run setup --silent", {
    cwd: root,
    env,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  process.exit(status ?? 1);
}
