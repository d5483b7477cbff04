import { Role } from "@askshelf/protocol";
import { Option } from "commander";

export const roleOption = (): Option =>
  new Option("--role <role>", "what it may do in the shop").choices(Role.options);
