/** What the server sends a spray can's window. Names and descriptions are HTML-escaped. */
import type { BooleanLike } from 'tgui-core/react';
import type { GraffitiArt } from '../generated/wire.js';
export type Entry = {
    name: string;
    description: string;
    width: number;
    /** Unix seconds, or empty. */
    created: string;
    glow: BooleanLike;
    /** How many it has. */
    layers: number;
    thumb: GraffitiArt;
};
export type SavedEntry = Entry & {
    id: string;
};
export type UnfinishedEntry = Entry & {
    /** Strips sprayed, -1 for a freehand draft, or null with nowhere to resume. */
    progress: number | null;
    /** What is on the wall so far. */
    revealed: GraffitiArt | null;
};
export type Library = {
    /** Newest first. */
    entries: SavedEntry[];
    unfinished: UnfinishedEntry | null;
    count: number;
    cap: number;
};
export type CanState = {
    /** `freehand`, `unfinished` or a piece's id. */
    armed: string | null;
    /** Null for freehand, a missing piece, or a viewer who is not holding the can. */
    armedName: string | null;
    tab: 'stencils' | 'graffiti';
    hasEditor: BooleanLike;
};
export type CrayonGraffitiData = {
    /** Absent on crayons, and on cans that take no graffiti. */
    graffiti?: CanState | null;
    /** Static, so it may arrive after the tab has changed. */
    graffitiLibrary?: Library | null;
};
