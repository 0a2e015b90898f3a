import type { WorkspaceClient } from '../editor/WorkspaceClient.js';
import { type GraffitiArt } from '../generated/wire.js';
/** Draws the art that lies under a piece, and the preview of the piece on top of that art. */
export declare class PreviewRenderer {
    private readonly client;
    background: HTMLCanvasElement | null;
    preview: HTMLCanvasElement | null;
    /** The art under each tile. */
    tiles: (GraffitiArt | null)[];
    lightsOff: boolean;
    private readonly merged;
    private readonly scratch;
    constructor(client: WorkspaceClient);
    /** Call after changing any public field. */
    drawAll(): void;
    private drawPaint;
    private drawArt;
    private drawPreview;
}
