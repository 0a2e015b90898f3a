/** Gets a workspace's layers on screen, with no React render. */
import type { Workspace } from '../workspace.js';
import type { Easel } from './easel.js';
import type { Link } from './link.js';
export declare class Painter {
    private readonly link;
    private readonly easel;
    /** By layer id. */
    readonly layers: Map<string, HTMLCanvasElement>;
    constructor(link: Link<Workspace>, easel: Easel);
    /** Every layer, or `only` one. */
    draw(only?: string): void;
}
