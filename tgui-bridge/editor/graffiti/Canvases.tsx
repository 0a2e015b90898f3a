/** The canvas elements that the controller's renderers draw on. React only mounts them. */
import { useLayoutEffect, useRef } from 'react';
import { Section } from 'tgui-core/components';
import { GRAFFITI_HEIGHT } from '../../generated/wire.js';
import { LayerCanvas } from '../LayerCanvas.js';
import { ToolButton } from '../ToolButton.js';
import type { GraffitiEditorData } from './data.js';
import type { GraffitiController } from './GraffitiController.js';

type LayersProps = {
  controller: GraffitiController;
  tiles: GraffitiEditorData['graffitiBackground'];
  dimOthers: boolean;
};

/** The art under the piece, then each layer. */
export function Layers({ controller, tiles, dimOthers }: LayersProps) {
  const { layerRenderer, previewRenderer, client } = controller;
  const { width, layers } = client.state;
  const background = useRef<HTMLCanvasElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the renderer reads the width itself
  useLayoutEffect(() => {
    Object.assign(previewRenderer, { background: background.current, tiles: tiles ?? [] });
    previewRenderer.drawAll();
  }, [previewRenderer, tiles, width]);
  return (
    <>
      <canvas ref={background} data-layer="beneath" />
      {layers.map(({ id }) => (
        <LayerCanvas
          key={id}
          renderer={layerRenderer}
          id={id}
          dim={dimOthers && id !== controller.layer.id}
        />
      ))}
    </>
  );
}

type PreviewProps = { controller: GraffitiController; lightsOff: boolean; onLights(): void };

const ZOOM = 2;

export function Preview({
  controller: { previewRenderer, client },
  lightsOff,
  onLights,
}: PreviewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    Object.assign(previewRenderer, { preview: canvas.current, lightsOff });
    previewRenderer.drawAll();
  }, [previewRenderer, lightsOff]);
  return (
    <Section
      title="Preview"
      buttons={<ToolButton label="Lights off" icon="moon" pressed={lightsOff} onClick={onLights} />}
    >
      <div className="GraffitiEditor__preview" data-dark={lightsOff}>
        <canvas
          ref={canvas}
          role="img"
          aria-label="Preview"
          style={{ width: client.state.width * ZOOM, height: GRAFFITI_HEIGHT * ZOOM }}
        />
      </div>
    </Section>
  );
}
