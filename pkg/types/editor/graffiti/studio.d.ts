import type { Act } from '../../ui/window.js';
import type { Point } from '../../workspace.js';
import { Bench } from '../bench.js';
import type { GraffitiEditorData } from './data.js';
import { Scene } from './scene.js';
export declare class Studio extends Bench {
    readonly scene: Scene;
    /** The workspace's palette, kept in order: an update would shuffle it under the pointer. */
    palette: string[];
    private isSurface;
    constructor(act: Act, patches: boolean);
    receive(data: GraffitiEditorData): void;
    /** False if it would lose paint and is not confirmed. */
    setWide(isWide: boolean, confirm?: boolean): boolean;
    protected sample(point: Point): void;
    protected sound(): void;
}
