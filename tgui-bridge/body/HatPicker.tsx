/** The hats to try on, each shown on the head in the view being painted. */
import { useLayoutEffect, useRef } from 'react';
import { keptRows } from '../editor/pixelRows.js';
import { putChangedPixels } from '../editor/pixels.js';
import type { WorkspaceClient } from '../editor/WorkspaceClient.js';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import { Button } from '../ui/index.js';
import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
import { BottomAlignedImage, percent } from './Images.js';
import { WornLayers } from './WornLayers.js';

/** The square around the head, in pixels from the top left of the body's tile. */
const HEAD = { left: 6, top: -3, side: 20 };

/** A layer's paint as of the last render, which leaves out a stroke in progress. */
function LayerSnapshot({ client, id }: { client: WorkspaceClient; id: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || !client.state.layers.some((layer) => layer.id === id)) return;
    client.read((workspace) =>
      putChangedPixels(element, client.state, (into) => workspace.layerRgba(id, { into })),
    );
  });
  return <canvas ref={canvas} />;
}

function Head({ controller, data, hat }: BodyProps & { hat: Hat | undefined }) {
  const { state } = controller.client;
  const { width, height, view } = state;
  const kept = hat && keptRows(state, hat.masks?.[view]);
  // A hairstyle can move the canvas right and up, which leaves the head further left and down in it.
  const [right, up] = data.baseCopyInfo?.origin ?? [0, 0];
  const place = {
    left: percent(right - HEAD.left, HEAD.side),
    top: percent(TILE - height - up - HEAD.top, HEAD.side),
    width: percent(width, HEAD.side),
    height: percent(height, HEAD.side),
  };
  return (
    <div className="BodyHead" aria-hidden="true">
      <div style={place}>
        <BottomAlignedImage src={data.guides?.[view]} size={state} />
        <WornLayers
          {...{ controller, hat, kept }}
          renderLayer={(id) => <LayerSnapshot client={controller.client} id={id} />}
        />
      </div>
    </div>
  );
}

type Props = BodyProps & {
  hats: Record<string, Hat>;
  worn: string | null;
  onWear(key: string | null): void;
};

export function HatPicker({ controller, data, hats, worn, onWear }: Props) {
  const choice = (key: string | null, hat?: Hat) => {
    const label = hat?.label ?? 'No hat';
    return (
      <Button
        key={key}
        label={label}
        tooltip={hat?.group}
        pressed={worn === key}
        onClick={() => onWear(key)}
      >
        <Head {...{ controller, data, hat }} />
        {label}
      </Button>
    );
  };
  return (
    <fieldset className="BodyTryOn" aria-label="Try on">
      <span className="Graffiti-quiet">Try on</span>
      {choice(null)}
      {Object.entries(hats).map(([key, hat]) => choice(key, hat))}
    </fieldset>
  );
}
