/** The canvas elements that the painter and the scene draw on. React only puts them in place. */
import { useLayoutEffect, useRef } from 'react';
import { Section } from 'tgui-core/components';
import { GRAFFITI_HEIGHT } from '../../generated/wire.js';
import { LayerCanvas } from '../LayerCanvas.js';
import { ToolButton } from '../ToolButton.js';
import type { GraffitiEditorData } from './data.js';
import type { Studio } from './studio.js';

type LayersProps = {
  studio: Studio;
  tiles: GraffitiEditorData['graffitiBackground'];
  dimOthers: boolean;
};

/** What lies beneath, then each layer. */
export function Layers({ studio, tiles, dimOthers }: LayersProps) {
  const { painter, scene, link } = studio;
  const { width, layers } = link.state;
  const beneath = useRef<HTMLCanvasElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the scene reads the width itself
  useLayoutEffect(() => {
    Object.assign(scene, { beneath: beneath.current, tiles: tiles ?? [] });
    scene.drawAll();
  }, [scene, tiles, width]);
  return (
    <>
      <canvas ref={beneath} data-layer="beneath" />
      {layers.map(({ id }) => (
        <LayerCanvas key={id} painter={painter} id={id} dim={dimOthers && id !== studio.layer.id} />
      ))}
    </>
  );
}

type PreviewProps = { studio: Studio; lightsOff: boolean; onLights(): void };

const ZOOM = 2;

export function Preview({ studio: { scene, link }, lightsOff, onLights }: PreviewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    Object.assign(scene, { preview: canvas.current, lightsOff });
    scene.drawAll();
  }, [scene, lightsOff]);
  return (
    <Section
      title="Preview"
      buttons={
        <ToolButton label="Lights off" icon="moon" worded pressed={lightsOff} onClick={onLights} />
      }
    >
      <div className="GraffitiEditor__preview" data-dark={lightsOff}>
        <canvas
          ref={canvas}
          role="img"
          aria-label="Preview"
          style={{ width: link.state.width * ZOOM, height: GRAFFITI_HEIGHT * ZOOM }}
        />
      </div>
    </Section>
  );
}
