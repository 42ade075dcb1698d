import type { Environment } from "../../core/environment.ts";

export const COLORS = {
  air: "#9fb8c9",
  cold: "#7cc4e8",
  earth: "#b08d57",
  fire: "#e8663d",
  plant: "#5fa85a",
  poison: "#a5c23a",
  space: "#9a7bd8",
  water: "#3d8be8",
};

/** What makes ground difficult. A game system may let some creatures ignore one kind. */
export type Terrain = "ice" | "liquid" | "mud" | "plants" | "rocks" | "web";

/** How an entry of the library is shown, and how it goes on the map. */
export interface EntryData {
  environment: Environment;
  /** The name of a Font Awesome icon, without its prefix. */
  icon: string;
  color: string;
  /** A circle in place of a square. On a token, the reach of its aura. */
  radiusFeet?: number;
  sideFeet?: number;
  /** Left out, it has no top. */
  heightFeet?: number;
  terrain?: Terrain;
  /** It is plain to see, so players are shown its Region. */
  visible?: boolean;
  /** The one of Foundry's weather effects that looks like it. */
  weather?: "rain" | "rainStorm" | "fog" | "snow" | "blizzard" | "leaves";
  /** As an aura, it never takes the temperature the other way. */
  only?: "warms" | "cools";
}
