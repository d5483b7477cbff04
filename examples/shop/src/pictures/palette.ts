export interface Colors {
  /** The pack itself. */
  main: string;
  /** Its lid and lettering. */
  deep: string;
  /** The wall behind it. */
  pale: string;
}

export const paper = "#fdf9f0";
export const brass = "#cfae72";

export const palette = {
  berry: { main: "#a63d57", deep: "#5f1f31", pale: "#f3dddf" },
  clay: { main: "#b5633f", deep: "#63301c", pale: "#f1e0d2" },
  forest: { main: "#35664f", deep: "#1b3a2c", pale: "#dce7da" },
  honey: { main: "#dba233", deep: "#6b4710", pale: "#f7ebcb" },
  indigo: { main: "#414c86", deep: "#222850", pale: "#dfe1ef" },
  ocean: { main: "#37749f", deep: "#1a3c57", pale: "#d9e7ef" },
  orange: { main: "#e2803a", deep: "#763713", pale: "#fae5d0" },
  plum: { main: "#77558a", deep: "#3f2a4d", pale: "#e9e0ed" },
  rose: { main: "#c97876", deep: "#7a3b3d", pale: "#f8e5e0" },
  sage: { main: "#86a074", deep: "#3c5132", pale: "#e7ecdb" },
  slate: { main: "#5e7180", deep: "#2b3740", pale: "#e1e6e7" },
  teal: { main: "#368b88", deep: "#174847", pale: "#d8ebe6" },
} satisfies Record<string, Colors>;
