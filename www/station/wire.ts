/** What passes between this page and the station. `src/bin/graffiti/serve/wire.rs` is the other end. */

import type { Ask, BodyCommand, BodyMessage } from './body/wire.js';

export type Tile = { x: number; y: number; z: number };
export type Surface = 'wall' | 'floor' | 'window';
export type Tool = 'walk' | 'spray' | 'wash' | 'examine' | 'scissors' | 'tattoo' | 'roll';
export type Kind = Surface | 'plating' | 'crate' | 'plant' | 'table' | 'space' | 'uncharted';

export type Round = {
  number: number;
  account: string;
  /** Those that have a library. */
  accounts: string[];
  map: string;
  maps: string[];
  /** Whether the tiles are guessed from a server's paint. */
  isSketch: boolean;
  tiles: [Tile, Kind][];
  poster: { tile: Tile; pixels: (string | null)[] } | null;
};

export type Body = {
  account: string;
  name: string;
  tile: Tile;
  /** East and north. */
  facing: [number, number];
  charges: number;
  armed: boolean;
  /** Of their paint job or finishing touches, in percent. */
  progress: number | null;
};

export type Scene = { lights: boolean; posterHangs: boolean; players: Body[] };

/** `html` has entities and no tags. */
export type ChatLine = { tone: 'notice' | 'warning' | 'log'; html: string };

export type Question =
  | { type: 'ask_color'; handle: number; initial: string }
  | { type: 'confirm'; handle: number; question: string }
  | { type: 'ask_file' }
  | Ask;

/** tgui's `update`. */
export type Update = {
  config: { interface: string; title: string };
  data: object;
  static_data: object | null;
};

/** Cut from the DMI file that came last. A null `spot` is the poster, and a null `cell` no paint. */
export type Paint = {
  spot: { tile: Tile; surface: Surface } | null;
  cell: number | null;
  glowCell: number | null;
};

export type Message =
  | ({ type: 'round' } & Round)
  | ({ type: 'scene' } & Scene)
  | ({ type: 'chat' } & ChatLine)
  | ({ type: 'paint' } & Paint)
  | { type: 'balloon'; tile: Tile; html: string }
  | { type: 'puff'; tile: Tile; of: 'paint' | 'suds' | 'trimmings' }
  | { type: 'update'; window_id: number; payload: Update }
  | { type: 'suspend'; window_id: number }
  | { type: 'download'; name: string; text: string }
  | { type: 'replaced' }
  | BodyMessage
  | Question;

export type Command =
  | { type: 'join'; account: string | null }
  | { type: 'character'; name: string; slowdown: number }
  | { type: 'step'; dx: number; dy: number }
  | { type: 'click'; tool: Tool; tile: Tile }
  | { type: 'open_can' | 'examine_can' | 'refill_can' | 'open_manager' | 'upload_cancelled' }
  | { type: 'body'; command: BodyCommand }
  | { type: 'lights'; on: boolean }
  | { type: 'new_round'; map: string }
  | { type: 'suspend'; window_id: number }
  | { type: `act/${string}`; window_id: number; payload: object }
  | { type: 'color_chosen'; handle: number; color: string | null }
  | { type: 'confirmed'; handle: number; yes: boolean };

/** The station hangs up on a larger upload. */
export const MAX_UPLOAD_BYTES = 160 * 1024 + 1;
