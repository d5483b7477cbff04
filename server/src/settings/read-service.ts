import type { Service, ServicePreset } from "@askshelf/agent";
import { z } from "zod";
import { SetupError } from "../errors.ts";
import { type ReadVariable, webAddress } from "./variables.ts";

const Key = z.string().regex(/^[!-~]+$/, "must be the key alone, with no spaces or other signs");

/** The four settings of a channel, such as `ASKSHELF_CHAT_*`. Undefined if none is set. */
export function readService<Preset extends ServicePreset>(
  read: ReadVariable,
  prefix: string,
  presets: Record<string, Preset>,
): Service<Preset> | undefined {
  const provider = read(`${prefix}_PROVIDER`, z.string());
  const ownUrl = read(`${prefix}_URL`, webAddress);
  const key = read(`${prefix}_KEY`, Key);
  const model = read(`${prefix}_MODEL`, z.string());
  if (!provider && !ownUrl && !key && !model) return undefined;

  const providerUrl = webAddress.safeParse(provider).data;
  const preset = provider && !providerUrl ? presets[provider.toLowerCase()] : ({} as Preset);
  const url = ownUrl ?? providerUrl ?? preset?.url;
  if (!preset || !url) {
    const names = Object.keys(presets).join(", ");
    throw new SetupError(
      `${prefix}_PROVIDER must be one of ${names}, or unset with ${prefix}_URL set.`,
    );
  }
  if (!model) throw new SetupError(`${prefix}_MODEL must name the model to use.`);
  if (preset.needsKey && !key && !ownUrl) {
    throw new SetupError(`${prefix}_KEY must hold your ${provider} key.`);
  }
  return { url, key, model, preset };
}
