import { useLayoutEffect, useRef } from 'react';
import type { LayerRenderer } from './LayerRenderer.js';

type Props = { renderer: LayerRenderer; id: string; dim: boolean };

/** The element that the renderer draws one layer on. React only mounts it. */
export function LayerCanvas({ renderer, id, dim }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) renderer.layers.set(id, canvas.current);
    renderer.draw(id);
    return () => void renderer.layers.delete(id);
  }, [renderer, id]);
  return <canvas ref={canvas} data-layer={id} className={dim ? 'PaintStage__dim' : undefined} />;
}
