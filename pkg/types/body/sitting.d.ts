/** One open hair or markings editor: what it adds to the parts that every editor has. */
import { Bench } from '../editor/bench.js';
import { Signal } from '../editor/signal.js';
import type { Dir, LayerInfo } from '../generated/wire.js';
import type { Act } from '../ui/window.js';
import type { Clip, HatEffect, Point } from '../workspace.js';
import type { CustomSpriteEditorData, Hat } from './data.js';
export declare class Sitting extends Bench {
    /** For an act that the game's DM answers. The workspace would number it for our server. */
    readonly sendToGame: Act;
    /** The selected region. It shows at once; the server hears when the gesture ends. */
    zone: string | null;
    /** The pixel under the pointer or the keyboard's brush. */
    cursor: Point | null;
    /** Raised when `cursor` moves. */
    readonly pointed: Signal;
    /** A hidden guide is not sampled. */
    showsGuide: boolean;
    private data;
    private toldZone;
    private toldHat;
    private isPreviewed;
    private request;
    /** The copy that waits for the game's own hair or markings. */
    private copy;
    constructor(
    /** For an act that the game's DM answers. The workspace would number it for our server. */
    sendToGame: Act, patches: boolean);
    receive(data: CustomSpriteEditorData): void;
    setView(dir: Dir): void;
    zoneAt([x, y]: Point): string | undefined;
    /** A locked region leaves the selection alone. */
    selectZone(zone: string | undefined): void;
    tellZone(): void;
    /** An act on the selected region, or on hair the chosen layer. Says whether it was sent. */
    sendToPart(action: string, params?: object): boolean;
    point(at: Point | null): void;
    /** Has the preview wear that hat. */
    wear(hat: string | null): void;
    /** Every hat trims the base hair, which has no `attachment`. */
    underHat(attachment: LayerInfo['attachment'], hat: Hat | undefined): HatEffect;
    /** Takes `baseCopyResult`, which tgui keeps long after it has been used. */
    takeBase(base: CustomSpriteEditorData['baseCopyResult']): void;
    protected copiedAll(clip: Clip): void;
    /** A copy of the base keeps its place on the body when the canvas has grown or been lifted. */
    protected placed(clip: Clip): Clip;
    protected touch(point: Point): void;
    protected rest(): void;
    /** Paint is taken at once. Only the game can read its guide. */
    protected sample(point: Point): void;
    protected sound([x, y]: Point, erasing: boolean): void;
}
/** What each part of the window is given. */
export type PartProps = {
    sitting: Sitting;
    data: CustomSpriteEditorData;
};
