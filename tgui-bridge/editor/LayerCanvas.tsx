import { useLayoutEffect, useRef } from 'react';
import type { EditorController } from './EditorController.js';

type Props = { controller: EditorController; id: string; dimOthers: boolean };

/** The element that the renderer draws one layer on. `dimOthers` dims it unless it is selected. */
export function LayerCanvas({ controller, id, dimOthers }: Props) {
  const renderer = controller.layerRenderer;
  const dim = dimOthers && id !== controller.layer.id;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) renderer.layers.set(id, canvas.current);
    renderer.draw(id);
    return () => void renderer.layers.delete(id);
  }, [renderer, id]);
  return <canvas ref={canvas} data-layer={id} className={dim ? 'PaintStage__dim' : undefined} />;
}
