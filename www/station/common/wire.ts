/** The messages between this page and the station. `npm run build` generates most from the Rust. */
import type { FromPage, ToPage } from './wire.generated.js';

export * from './wire.generated.js';

export type MessageOf<Type extends ToPage['type']> = Extract<ToPage, { type: Type }>;

/** A message that opens a dialog. */
export type Question = MessageOf<'ask' | 'ask_color' | 'ask_file' | 'confirm'>;

/** Anything that the page can send: a command, a window's act in tgui's form, or a file. */
export type Outgoing =
  | FromPage
  | { type: `act/${string}`; window_id: number; payload: object }
  | Blob;
