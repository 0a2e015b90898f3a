import { useLayoutEffect, useRef } from 'react';
import type { LayerRenderer } from './LayerRenderer.js';

type Props = { renderer: LayerRenderer; id: string; dim: boolean };

/** An element for the renderer to draw one layer on. React only puts it in place. */
export function LayerCanvas({ renderer, id, dim }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) renderer.layers.set(id, canvas.current);
    renderer.draw(id);
    return () => void renderer.layers.delete(id);
  }, [renderer, id]);
  return <canvas ref={canvas} data-layer={id} className={dim ? 'PaintStage__dim' : undefined} />;
}
