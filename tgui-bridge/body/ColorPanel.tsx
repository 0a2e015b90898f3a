import { Section } from 'tgui-core/components';
import { type Colors, Swatches } from '../editor/Swatches.js';
import { useSignal } from '../editor/signal.js';
import { Button, type ButtonProps, Checkbox } from '../ui/index.js';
import type { BodyProps } from './BodyController.js';
import { isMarkings } from './data.js';

export function colorsOf({ controller: { client }, data }: BodyProps): Colors {
  const { displayTint } = data;
  const custom = data.customPalette ?? [];
  return {
    defaults: [],
    palette: client.state.palette,
    custom,
    blended: displayTint
      ? client.read((workspace) => custom.map((color) => workspace.tinted(color, displayTint)))
      : undefined,
    maxCustom: data.maxCustomColors,
    only: data.availableColors,
  };
}

type ColorProps = Pick<ButtonProps, 'label' | 'tooltip' | 'disabled' | 'onClick'> & {
  color?: string;
};

/** A button that shows a colour. Pressing it should ask the game to open its colour picker. */
export function ColorButton({ color, tooltip, ...props }: ColorProps) {
  return (
    <Button className="PaintButton BodyColor" tooltip={tooltip ?? props.label} {...props}>
      <span className="PaintEditor__paint" style={{ color }} />
    </Button>
  );
}

function BrushSwatch({ controller: { brush } }: Pick<BodyProps, 'controller'>) {
  useSignal(brush.changed);
  return (
    <span className="PaintEditor__row PaintEditor__count Graffiti-quiet BodyColor">
      Brush {brush.color}
      <span className="PaintEditor__paint" style={{ color: brush.color }} />
    </span>
  );
}

export function ColorPanel({ controller, data, colors }: BodyProps & { colors: Colors }) {
  const { client } = controller;
  const ownMode = isMarkings(data) ? 'mutant' : 'hair';
  const blend = (mode: typeof ownMode | 'tint') => ({
    checked: data.colorMode === mode,
    tooltip: 'Multiplies your Custom colours. Paint that is already there keeps its own',
    onChange: (isOn: boolean) => client.send('setColorMode', { mode: isOn ? mode : 'literal' }),
  });
  return (
    <Section title="Colours" buttons={<BrushSwatch controller={controller} />}>
      <Swatches controller={controller} colors={colors} />
      <fieldset className="BodyBlend" aria-label="Blending">
        <Checkbox {...blend(ownMode)}>{`Blend with ${ownMode} colour`}</Checkbox>
        <Checkbox {...blend('tint')}>Blend with colour</Checkbox>
        <ColorButton
          label="Blend colour"
          color={data.customTint}
          onClick={() => client.send('pickTint')}
        />
      </fieldset>
    </Section>
  );
}
