export interface ServicePreset {
  url?: string;
  needsKey?: boolean;
}

/** A model service as an owner configured it. */
export interface Service<Preset extends ServicePreset> {
  url: string;
  key?: string;
  model: string;
  preset: Preset;
}
