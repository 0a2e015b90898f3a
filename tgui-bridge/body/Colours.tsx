import { Section } from 'tgui-core/components';
import { type Colors, Swatches } from '../editor/Swatches.js';
import { useSignal } from '../editor/signal.js';
import { Button, Checkbox } from '../ui/Button.js';
import { isMarkings } from './data.js';
import type { PartProps } from './sitting.js';

export function colorsOf({ sitting: { link }, data }: PartProps): Colors {
  const { displayTint } = data;
  const custom = data.customPalette ?? [];
  return {
    defaults: [],
    palette: link.state.palette,
    custom,
    blended: displayTint
      ? link.read((workspace) => custom.map((color) => workspace.tinted(color, displayTint)))
      : undefined,
    mostCustom: data.maxCustomColors,
    only: data.availableColors,
  };
}

type ColorProps = {
  label: string;
  /** The tooltip, where the label says too little. */
  hint?: string;
  color: string | undefined;
  disabled?: boolean;
  onClick(): void;
};

/** Shows a colour, and asks the game for its picker. */
export function ColorButton({ color, hint, ...props }: ColorProps) {
  return (
    <Button className="PaintButton BodyColor" tooltip={hint ?? props.label} {...props}>
      <span className="PaintEditor__paint" style={{ color }} />
    </Button>
  );
}

function BrushColor({ sitting: { brush } }: Pick<PartProps, 'sitting'>) {
  useSignal(brush.changed);
  return (
    <span className="PaintEditor__row PaintEditor__count PaintEditor__note BodyColor">
      Brush {brush.color}
      <span className="PaintEditor__paint" style={{ color: brush.color }} />
    </span>
  );
}

export function Colours({ sitting, data, colors }: PartProps & { colors: Colors }) {
  const { brush, link } = sitting;
  const own = isMarkings(data) ? 'mutant' : 'hair';
  const blend = (mode: typeof own | 'tint') => ({
    checked: data.colorMode === mode,
    tooltip: 'Multiplies your Custom colours. Paint that is already there keeps its own',
    onChange: (isOn: boolean) => link.send('setColorMode', { mode: isOn ? mode : 'literal' }),
  });
  return (
    <Section title="Colours" buttons={<BrushColor sitting={sitting} />}>
      <Swatches
        brush={brush}
        colors={colors}
        send={(action, params) => link.send(action, params)}
      />
      <fieldset className="BodyBlend" aria-label="Blending">
        <Checkbox {...blend(own)}>{`Blend with ${own} colour`}</Checkbox>
        <Checkbox {...blend('tint')}>Blend with colour</Checkbox>
        <ColorButton
          label="Blend colour"
          color={data.customTint}
          onClick={() => link.send('pickTint')}
        />
      </fieldset>
    </Section>
  );
}
