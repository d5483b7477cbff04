import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Strings } from "../text/en.ts";
import type { Model } from "./model.ts";

export const ModelContext = createContext<Model | null>(null);
export const useModel = (): Model => useContext(ModelContext) as Model;
export const useStrings = (): Strings => useModel().state.strings;
