import { useState } from 'react';
import { GRAFFITI_MAX_LAYER_NAME, GRAFFITI_WIDTH } from '../../generated/wire.js';
import { Checkbox } from '../../ui/Button.js';
import { plainText } from '../../ui/text.js';
import { Field } from '../Field.js';
import { ToolButton } from '../ToolButton.js';
import { Group } from '../Toolbar.js';
import type { Studio } from './studio.js';

type Props = { studio: Studio; isStudio: boolean; isPoster: boolean };

/** The chosen layer's name, glow and place, and the canvas's width. */
export function LayerPanel({ studio, isStudio, isPoster }: Props) {
  const { layer, link } = studio;
  const { layers, width, colors } = link.state;
  const { id } = layer;
  const [isAsking, setAsking] = useState(false);
  const isWide = width > GRAFFITI_WIDTH;
  const isFixed = !isStudio && colors.length > 0;

  return (
    <div className="PaintEditor__row PaintEditor__panel">
      <span className="PaintEditor__note">Layer</span>
      <Field
        key={id}
        label="Layer name"
        value={plainText(layer.name)}
        limit={GRAFFITI_MAX_LAYER_NAME}
        onCommit={(name) => link.send('layerRename', { id, name })}
      />
      <ToolButton
        label="Glow"
        hint="This layer's paint shows in the dark"
        icon="lightbulb"
        worded
        pressed={Boolean(layer.glow)}
        onClick={() => link.send('layerGlow', { id, enabled: !layer.glow })}
      />
      <Group label="Layer order">
        <ToolButton
          label="Move layer down"
          icon="arrow-down"
          disabled={layer === layers[0]}
          onClick={() => studio.landAndSend('layerMove', { id, delta: -1 })}
        />
        <ToolButton
          label="Move layer up"
          icon="arrow-up"
          disabled={layer === layers.at(-1)}
          onClick={() => studio.landAndSend('layerMove', { id, delta: 1 })}
        />
      </Group>
      {isStudio && (
        <ToolButton
          label="Remove layer"
          icon="trash"
          danger
          disabled={layers.length === 1}
          onClick={() => studio.removeLayer('layerRemove')}
        />
      )}
      <span className="PaintEditor__end" />
      {!isPoster && (
        <Checkbox
          label="Two tiles wide"
          tooltip={
            isFixed
              ? 'The width is fixed once there is paint'
              : 'Changing this empties the undo history'
          }
          checked={isWide}
          disabled={isFixed}
          onChange={(wide) => setAsking(!studio.setWide(wide))}
        >
          Two tiles wide
        </Checkbox>
      )}
      {isAsking && isWide && (
        <div className="PaintEditor__row GraffitiEditor__question" role="alert">
          The paint on the right tile will be lost for good.
          <ToolButton label="Keep it" icon="xmark" worded onClick={() => setAsking(false)} />
          <ToolButton
            label="Crop"
            icon="crop-simple"
            color="bad"
            worded
            onClick={() => setAsking(!studio.setWide(false, true))}
          />
        </div>
      )}
    </div>
  );
}
