import { type PointerEvent } from 'react';
/** A position as fractions of an element's width and height: 0 to 1 inside the element. */
export type RelativePoint = [number, number];
type Handlers = {
    down(at: RelativePoint, event: PointerEvent<HTMLElement>): void;
    /** Every sample since the last move, oldest first. */
    drag(samples: RelativePoint[]): void;
    up(at: RelativePoint): void;
    cancel(): void;
    hover?(at: RelativePoint | null): void;
};
/** Props that make an element track one mouse, pen or finger at a time, even beyond its edges. */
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
/** The step across and down for each arrow key. */
export declare const ARROWS: Record<string, [number, number] | undefined>;
export {};
