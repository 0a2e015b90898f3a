import { type PointerEvent, useRef } from 'react';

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
export function usePointer({ down, drag, up, cancel, hover }: Handlers) {
  const held = useRef<number | null>(null);
  const measure = (event: PointerEvent<HTMLElement>) => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return ({ clientX, clientY }: { clientX: number; clientY: number }): RelativePoint => [
      (clientX - left) / width,
      (clientY - top) / height,
    ];
  };
  const lose = (event: PointerEvent<HTMLElement>) => {
    if (held.current !== event.pointerId) return;
    held.current = null;
    cancel();
  };
  return {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      // This suppresses `mousedown`, on which Alt would start tgui's window drag.
      event.preventDefault();
      const isBusy = held.current !== null && held.current !== event.pointerId;
      if (isBusy || (event.button !== 0 && event.button !== 2)) return;
      held.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      event.currentTarget.focus({ preventScroll: true });
      const at = measure(event)(event);
      hover?.(at);
      down(at, event);
    },
    onPointerMove(event: PointerEvent<HTMLElement>) {
      const toRelative = measure(event);
      if (held.current === event.pointerId) {
        // `getCoalescedEvents` exists only in a secure context.
        const earlier = event.nativeEvent.getCoalescedEvents?.() ?? [];
        drag([...earlier, event].map(toRelative));
      } else if (held.current !== null) return;
      hover?.(toRelative(event));
    },
    onPointerUp(event: PointerEvent<HTMLElement>) {
      if (held.current !== event.pointerId) return;
      held.current = null;
      up(measure(event)(event));
    },
    onPointerCancel: lose,
    onLostPointerCapture: lose,
    onPointerLeave: () => hover?.(null),
    onContextMenu: (event: { preventDefault(): void }) => event.preventDefault(),
  };
}

/** The step across and down for each arrow key. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
