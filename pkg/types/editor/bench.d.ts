/** One open editor: the parts that they all have, joined up, and the commands that they share. */
import type { LayerInfo } from '../generated/wire.js';
import type { Act } from '../ui/window.js';
import { type Clip, type Point, Workspace } from '../workspace.js';
import { Brush } from './brush.js';
import type { EditorData } from './data.js';
import { Easel } from './easel.js';
import { Link } from './link.js';
import { Painter } from './painter.js';
import type { Session } from './useSession.js';
export declare const FETCHING = "Fetching the picture\u2026";
export declare abstract class Bench implements Session {
    readonly link: Link<Workspace>;
    readonly brush: Brush;
    readonly easel: Easel;
    readonly painter: Painter;
    isAcknowledged: boolean;
    private chosen;
    /** Layers chosen for being new. The server names each later, when the player may have moved on. */
    private added;
    private soundedAt;
    constructor(act: Act, patches: boolean);
    protected abstract sample(point: Point): void;
    protected touch?(point: Point): void;
    protected rest?(): void;
    protected copiedAll?(clip: Clip): void;
    protected placed?(clip: Clip): Clip;
    /** Called about once a second while paint goes on. */
    protected abstract sound(point: Point, erasing: boolean): void;
    /** The chosen layer, or the bottom one while that is gone. */
    get layer(): LayerInfo;
    receive(data: EditorData): void;
    /** Keeps hold of new layers that the server has given other ids than the workspace guessed. */
    private followNames;
    /** Why nothing can be drawn just now, if so. */
    get blocked(): string | undefined;
    settle(): boolean;
    linger(): void;
    finish(): void;
    /** Floating paint is dropped: by now tgui may have given the window to another editor. */
    close(): void;
    /** Sends an act that floating paint must land before. */
    landAndSend(action: string, params?: object): boolean;
    choose(id: string): void;
    /** Sends an act that makes a layer, and chooses that. */
    addLayer(action: string, params?: object): void;
    /** Sends an act that removes the chosen layer, and chooses its neighbour. */
    removeLayer(action: string): void;
    travel(command: 'undo' | 'redo'): void;
}
