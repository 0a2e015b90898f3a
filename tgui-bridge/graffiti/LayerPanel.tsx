import { useState } from 'react';
import { CommitInput } from '../editor/CommitInput.js';
import { IconButton, ToolButton } from '../editor/ToolButton.js';
import { Group } from '../editor/Toolbar.js';
import { GRAFFITI_MAX_LAYER_NAME, GRAFFITI_WIDTH } from '../generated/wire.js';
import { Checkbox, plainText } from '../ui/index.js';
import type { GraffitiProps } from './GraffitiController.js';

/** The selected layer's name, glow and order, and the canvas's width. */
export function LayerPanel({ controller, data: { graffiti } }: GraffitiProps) {
  const isStudio = graffiti.kind === 'studio';
  const { layer, client } = controller;
  const { layers, width, colors } = client.state;
  const { id } = layer;
  const [isAsking, setAsking] = useState(false);
  const isWide = width > GRAFFITI_WIDTH;
  const isFixed = !isStudio && colors.length > 0;

  return (
    <div className="PaintEditor__row PaintEditor__panel">
      <span className="Graffiti-quiet">Layer</span>
      <CommitInput
        key={id}
        label="Layer name"
        value={plainText(layer.name)}
        limit={GRAFFITI_MAX_LAYER_NAME}
        onCommit={(name) => client.send('layerRename', { id, name })}
      />
      <ToolButton
        label="Glow"
        hint="This layer's paint shows in the dark"
        icon="lightbulb"
        pressed={Boolean(layer.glow)}
        onClick={() => client.send('layerGlow', { id, enabled: !layer.glow })}
      />
      <Group label="Layer order">
        <IconButton
          label="Move layer down"
          icon="arrow-down"
          disabled={layer === layers[0]}
          onClick={() => controller.commitAndSend('layerMove', { id, delta: -1 })}
        />
        <IconButton
          label="Move layer up"
          icon="arrow-up"
          disabled={layer === layers.at(-1)}
          onClick={() => controller.commitAndSend('layerMove', { id, delta: 1 })}
        />
      </Group>
      {isStudio && (
        <IconButton
          label="Remove layer"
          icon="trash"
          danger
          disabled={layers.length === 1}
          onClick={() => controller.removeLayer('layerRemove')}
        />
      )}
      <span className="PaintEditor__end" />
      {!graffiti.oneTile && (
        <Checkbox
          tooltip={
            isFixed
              ? 'The width is fixed once there is paint'
              : 'Changing this empties the undo history'
          }
          checked={isWide}
          disabled={isFixed}
          onChange={(wide) => setAsking(!controller.setWide(wide))}
        >
          Two tiles wide
        </Checkbox>
      )}
      {isAsking && isWide && (
        <div className="PaintEditor__row GraffitiEditor__question" role="alert">
          The paint on the right tile will be lost for good.
          <ToolButton label="Keep it" icon="xmark" onClick={() => setAsking(false)} />
          <ToolButton
            label="Crop"
            icon="crop-simple"
            color="bad"
            onClick={() => setAsking(!controller.setWide(false, true))}
          />
        </div>
      )}
    </div>
  );
}
