import type { Dir } from '../generated/wire.js';
/** A character's four views, as windows list them. */
export declare const VIEWS: readonly {
    id: Dir;
    label: string;
}[];
export declare function viewName(dir: Dir): string | undefined;
