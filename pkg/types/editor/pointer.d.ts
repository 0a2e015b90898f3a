import { type PointerEvent } from 'react';
/** How far across and down an element, 0 to 1 inside it. */
export type Share = [number, number];
type Handlers = {
    down(at: Share, event: PointerEvent<HTMLElement>): void;
    /** Every sample since the last move, oldest first. */
    drag(samples: Share[]): void;
    up(at: Share): void;
    cancel(): void;
    hover?(at: Share | null): void;
};
/** Props that make an element follow one mouse, pen or finger at a time, beyond its edges too. */
export declare function usePointer({ down, drag, up, cancel, hover }: Handlers): {
    onPointerDown(event: PointerEvent<HTMLElement>): void;
    onPointerMove(event: PointerEvent<HTMLElement>): void;
    onPointerUp(event: PointerEvent<HTMLElement>): void;
    onPointerCancel: (event: PointerEvent<HTMLElement>) => void;
    onLostPointerCapture: (event: PointerEvent<HTMLElement>) => void;
    onPointerLeave: () => void | undefined;
    onContextMenu: (event: {
        preventDefault(): void;
    }) => void;
};
/** One step for each arrow key. */
export declare const ARROWS: Record<string, [number, number] | undefined>;
export {};
