import { Icon } from 'tgui-core/components';
import { classes } from 'tgui-core/react';
import type { CanState } from '../generated/wire.js';
import { type Act, Button, plainText } from '../ui/index.js';

function describe({ armed, armedName }: CanState): [title: string, hint: string] {
  if (!armed) return ['Nothing armed', 'Choose Paint on a piece, or Freehand.'];
  if (armed === 'freehand') return ['Armed for freehand', 'Click a wall, floor, window or poster.'];
  return [
    `Armed with ${plainText(armedName) || 'a piece of graffiti'}`,
    armed === 'unfinished'
      ? 'Click where you left off, or anywhere if that paint is gone.'
      : 'Click a wall, floor, window or poster to spray it.',
  ];
}

/** Says what the can is armed with. Its height is fixed, so that arming moves no button. */
export function ArmedBanner({ can, act }: { can: CanState; act: Act }) {
  const [title, hint] = describe(can);
  return (
    <output className={classes(['GraffitiCan__banner', !!can.armed && 'GraffitiCan--armed'])}>
      <Icon name="spray-can" size={1.6} />
      <span className="Graffiti-grow">
        <b className="Graffiti-text">{title}</b>
        <span className="Graffiti-quiet">{hint}</span>
      </span>
      {can.armed && (
        <Button icon="xmark" onClick={() => act('graffitiDisarm')}>
          Disarm
        </Button>
      )}
    </output>
  );
}
