/** The canvas elements that the controller's renderers draw on. React only mounts them. */
import { useLayoutEffect, useRef, useState } from 'react';
import { Section } from 'tgui-core/components';
import { LayerCanvas } from '../editor/LayerCanvas.js';
import { ToolButton } from '../editor/ToolButton.js';
import { GRAFFITI_HEIGHT } from '../generated/wire.js';
import type { GraffitiProps } from './GraffitiController.js';

/** The art under the piece, then each layer. */
export function Layers({ controller, data }: GraffitiProps) {
  const tiles = data.graffitiBackground;
  const { previewRenderer, client, tools } = controller;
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
          controller={controller}
          id={id}
          dimOthers={tools.settings.dimOthers}
        />
      ))}
    </>
  );
}

const ZOOM = 2;

export function Preview({ controller: { previewRenderer, client } }: GraffitiProps) {
  const [lightsOff, setLightsOff] = useState(false);
  const toggle = () => setLightsOff(!lightsOff);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    Object.assign(previewRenderer, { preview: canvas.current, lightsOff });
    previewRenderer.drawAll();
  }, [previewRenderer, lightsOff]);
  return (
    <Section
      title="Preview"
      buttons={<ToolButton label="Lights off" icon="moon" pressed={lightsOff} onClick={toggle} />}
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
