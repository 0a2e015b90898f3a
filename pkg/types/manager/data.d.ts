/** What the server sends the Graffiti Manager. */
import type { GraffitiArt } from '../generated/wire.js';
/** One tile of paint. The halves of a two-tile piece share a `pid`. */
export type Placement = {
    pid: string;
    ckey: string;
    /** The character's name, HTML-escaped. */
    who: string;
    /** A type path. */
    area: string | null;
    x: number | null;
    y: number | null;
    /** 0 if it is on no level this round. */
    z: number;
    /** Unix seconds. */
    at: string;
    state: 'shown' | 'dormant' | 'round_only';
    art: GraffitiArt;
};
export type Sort = 'date' | 'ckey' | 'area';
export type GraffitiAdminData = Partial<{
    rows: Placement[];
    /** The matches on every page. */
    total: number;
    /** HTML-escaped. */
    search: string;
    sort: Sort;
    /** From 1. */
    page: number;
    pageSize: number;
    mapName: string;
}>;
