#!/usr/bin/env node
import { existsSync } from "node:fs";
import { Command } from "commander";
import { version } from "../../package.json";
import { boundGarbage } from "./bound-garbage.ts";
import { addAskCommand } from "./commands/ask.ts";
import { addAuditCommand } from "./commands/audit.ts";
import { addBackupCommands } from "./commands/backup.ts";
import { addCatalogCommands } from "./commands/catalog.ts";
import { addChannelCommands } from "./commands/channel.ts";
import { addDoctorCommand } from "./commands/doctor.ts";
import { addDocumentCommands } from "./commands/document.ts";
import { addEvalCommand } from "./commands/eval.ts";
import { addExportCommand } from "./commands/export.ts";
import { addImportCommand } from "./commands/import.ts";
import { addKeyCommands } from "./commands/key.ts";
import { addMigrateCommand } from "./commands/migrate.ts";
import { addOpenApiCommand } from "./commands/openapi.ts";
import { addPrivacyCommands } from "./commands/privacy.ts";
import { addSecretCommands } from "./commands/secret.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addServiceCommands } from "./commands/service.ts";
import { addShopCommands } from "./commands/shop.ts";
import { addShopperCommands } from "./commands/shopper.ts";
import { addSpendCommand } from "./commands/spend.ts";
import { addSynonymCommands } from "./commands/synonyms.ts";
import { addToolCommands } from "./commands/tool.ts";
import { addUserCommands } from "./commands/user.ts";
import { addVerifyCommand } from "./commands/verify.ts";
import { addWebhookCommands } from "./commands/webhook.ts";
import { addWorkflowCommands } from "./commands/workflow.ts";
import { messageOf } from "./errors.ts";

boundGarbage();

const program = new Command("askshelf")
  .description("A product adviser that answers from the shop's own catalog")
  .version(version);

addServeCommand(program);
addShopCommands(program);
addImportCommand(program);
addExportCommand(program);
addCatalogCommands(program);
addDocumentCommands(program);
addSynonymCommands(program);
addUserCommands(program);
addKeyCommands(program);
addServiceCommands(program);
addWebhookCommands(program);
addWorkflowCommands(program);
addToolCommands(program);
addAuditCommand(program);
addPrivacyCommands(program);
addSecretCommands(program);
addShopperCommands(program);
addAskCommand(program);
addChannelCommands(program);
addSpendCommand(program);
addDoctorCommand(program);
addVerifyCommand(program);
addBackupCommands(program);
addMigrateCommand(program);
addEvalCommand(program);
addOpenApiCommand(program);

try {
  if (existsSync(".env")) process.loadEnvFile();
  await program.parseAsync();
} catch (error) {
  console.error(process.env.ASKSHELF_LOG_LEVEL === "debug" ? error : messageOf(error));
  process.exitCode = 1;
}
