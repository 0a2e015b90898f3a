import { useLayoutEffect, useRef } from 'react';
import type { Painter } from './painter.js';

/** An element for the painter to draw one layer on. React only puts it in place. */
export function LayerCanvas({ painter, id, dim }: { painter: Painter; id: string; dim: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) painter.layers.set(id, canvas.current);
    painter.draw(id);
    return () => void painter.layers.delete(id);
  }, [painter, id]);
  return <canvas ref={canvas} data-layer={id} className={dim ? 'PaintStage__dim' : undefined} />;
}
