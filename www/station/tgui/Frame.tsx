/** A stand-in for tgui's `Window`: it drags, resizes, rolls up and closes. */
import { plainText } from 'aphelion-graffiti';
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from 'tgui-core/components';
import { Control } from '../common/Control.js';
import { close, front, type OpenWindow } from './windows.js';

export type Size = { width: number; height: number };
type Props = { open: OpenWindow; size: Size; isFront: boolean; children: ReactNode };

/** How much of a title bar must stay on screen to be dragged back. */
const GRIP = 80;

export function Frame({ open, size, isFront, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const grab = useRef({ x: 0, y: 0 });
  const [place, setPlace] = useState<{ left: number; top: number }>();
  const [isRolledUp, setRolledUp] = useState(false);
  const title = plainText(open.title);

  // A new window has the keyboard, as it would in the game.
  useEffect(() => {
    if (!frame.current?.contains(document.activeElement)) frame.current?.focus();
  }, []);

  function startDrag(event: PointerEvent<HTMLElement>) {
    const box = event.currentTarget.closest('.Frame')?.getBoundingClientRect();
    grab.current = { x: event.clientX - (box?.left ?? 0), y: event.clientY - (box?.top ?? 0) };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent<HTMLElement>) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const x = Math.min(Math.max(event.clientX, GRIP), innerWidth - GRIP);
    const y = Math.min(event.clientY, innerHeight);
    setPlace({ left: x - grab.current.x, top: Math.max(y - grab.current.y, 0) });
  }

  const corner = {
    right: `clamp(0px, 100vw - ${size.width}px, 8px)`,
    top: `clamp(0px, 100vh - ${size.height}px, 8px)`,
  };
  return (
    <div
      ref={frame}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      className="Frame"
      data-interface={open.interface}
      data-rolled-up={isRolledUp}
      style={{ ...size, ...(place ?? corner), zIndex: isFront ? 3 : 2 }}
      onPointerDownCapture={() => front.set(open.id)}
    >
      <div className="Frame__bar">
        <div className="Frame__grip" onPointerDown={startDrag} onPointerMove={drag}>
          <Icon name="eye" color="good" aria-hidden />
          <h2>{title}</h2>
        </div>
        <Control
          icon={isRolledUp ? 'chevron-down' : 'chevron-up'}
          title={isRolledUp ? 'Unroll window' : 'Roll window up'}
          onClick={() => setRolledUp(!isRolledUp)}
        />
        {/* The editors know tgui's close button by this class. */}
        <Control
          className="Control TitleBar__close"
          icon="xmark"
          title="Close window"
          onClick={() => close(open.id)}
        />
      </div>
      <div className="Frame__content">{children}</div>
    </div>
  );
}
