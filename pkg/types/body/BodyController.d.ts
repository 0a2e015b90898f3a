import { EditorController } from '../editor/EditorController.js';
import { Signal } from '../editor/signal.js';
import type { Dir, LayerInfo } from '../generated/wire.js';
import type { Clip, HatEffect, Point } from '../workspace.js';
import type { CustomSpriteEditorData, Hat } from './data.js';
/** The state and commands of an open hair or markings editor. */
export declare class BodyController extends EditorController {
    /** The selected region's zone. The window shows a change at once, and sends it after the gesture. */
    zone: string | null;
    /** The pixel under the pointer or the keyboard's brush. */
    cursor: Point | null;
    readonly cursorMoved: Signal;
    private data;
    private sentZone;
    private sentHat;
    private isPastePreviewed;
    private lastRequest;
    /** A copy that is waiting for the game to send the base look's pixels. */
    private pendingCopy;
    receive(data: CustomSpriteEditorData): void;
    setView(dir: Dir): void;
    zoneAt([x, y]: Point): string | undefined;
    /** The pixels that `zone` owns in the view shown. */
    regionRows(zone: string | null): string[];
    selectZone(zone: string | undefined): void;
    syncZone(): void;
    /** Sends an act for the selected region, or for hair the selected layer. False if not sent. */
    sendForActiveArea(action: string, params?: object): boolean;
    moveCursor(at: Point | null): void;
    /** Asks for the preview to be drawn in that hat. */
    tryOnHat(hat: string | null): void;
    /** What `hat` does to a layer. Every hat trims the base hair, which has no `attachment`. */
    underHat(attachment: LayerInfo['attachment'], hat: Hat | undefined): HatEffect;
    /** Adds the base look's pixels to the pending copy. tgui keeps old results, which are ignored. */
    receiveBaseCopy(base: CustomSpriteEditorData['baseCopyResult']): void;
    /** A copy of every layer includes the base look, whose pixels the game must send. */
    onCopyAll(clip: Clip): void;
    /** A copied base look keeps its place on the body, even if the canvas has grown or been lifted. */
    positionPaste(clip: Clip): Clip;
    onPixelPressed(point: Point): void;
    onIdle(): void;
    /** The window knows the colour of paint. It asks the game for the guide's, if that is shown. */
    pickColor(point: Point): void;
    protected requestSound([x, y]: Point, erasing: boolean): void;
}
/** The props of most components of the body editor. */
export type BodyProps = {
    controller: BodyController;
    data: CustomSpriteEditorData;
};
