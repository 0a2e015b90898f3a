/** Draws what lies beneath a piece, and the preview of the two together. */
import { type GraffitiArt } from '../../generated/wire.js';
import type { Workspace } from '../../workspace.js';
import type { Link } from '../link.js';
export declare class Scene {
    private readonly link;
    beneath: HTMLCanvasElement | null;
    preview: HTMLCanvasElement | null;
    /** The art under each tile. */
    tiles: (GraffitiArt | null)[];
    lightsOff: boolean;
    private readonly merged;
    private readonly scratch;
    constructor(link: Link<Workspace>);
    private get size();
    /** For when a canvas, or any field above, has changed. */
    drawAll(): void;
    private drawPaint;
    private drawArt;
    private drawPreview;
}
