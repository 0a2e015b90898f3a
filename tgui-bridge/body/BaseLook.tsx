/** The game's own hairstyle or markings, which the drawing lies on. */
import { useState } from 'react';
import { Section } from 'tgui-core/components';
import { ToolButton } from '../editor/ToolButton.js';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import { Button } from '../ui/Button.js';
import { Chooser } from './Chooser.js';
import { ColorButton } from './Colours.js';
import { chosenPart } from './part.js';
import { boxAround, rowsWhere } from './rows.js';
import type { PartProps } from './sitting.js';

type NameProps = { label: string; name: string | undefined; disabled: boolean; onClick(): void };

function NameButton({ name, ...props }: NameProps) {
  return (
    <Button className="PaintButton BodyName" icon="chevron-down" aria-haspopup="dialog" {...props}>
      {name ?? ''}
    </Button>
  );
}

export function BaseHair({ sitting, data }: PartProps) {
  const [isChoosing, setChoosing] = useState(false);
  const disabled = !data.canChangeHair;
  return (
    <Section title={data.appendages ? 'Base hair' : 'Base facial hair'}>
      <div className="PaintEditor__row">
        <NameButton
          label="Hairstyle"
          name={data.hairStyle}
          disabled={disabled}
          onClick={() => setChoosing(true)}
        />
        <ColorButton
          label="Hair colour"
          color={data.hairColor}
          disabled={disabled}
          onClick={() => sitting.landAndSend('pickHairColor')}
        />
      </div>
      {isChoosing && (
        <Chooser
          title="Choose a hairstyle"
          names={data.hairStyles ?? []}
          icons={data.hairStyleIcons}
          current={data.hairStyle}
          onClose={(style) => {
            setChoosing(false);
            if (style && style !== data.hairStyle) sitting.landAndSend('setHairStyle', { style });
          }}
        />
      )}
    </Section>
  );
}

/** Where a region is on the body's own tile, from the front. A wide canvas has that in its middle. */
function frontBox({ regions, regionZones }: PartProps['data'], zone: string) {
  const [rows, mark] = [regions?.[2] ?? [], String((regionZones?.indexOf(zone) ?? -1) + 1)];
  const left = ((rows[0]?.length ?? TILE) - TILE) / 2;
  return boxAround(
    rowsWhere({ width: TILE, height: TILE }, (x, y) => rows[y]?.[left + x] === mark),
  );
}

/** Give it the region as its key, so that a choice under way cannot land on another. */
export function BaseMarkings({ sitting, data }: PartProps) {
  // The row being changed; one past the last is a new marking.
  const [choosing, setChoosing] = useState<number | null>(null);
  const zone = sitting.zone ?? '';
  const rows = data.regionMarkings?.[zone];
  if (!rows) return null;
  const { label, lock } = chosenPart({ sitting, data });
  const disabled = Boolean(lock);
  const current = rows.find(({ index }) => index === choosing);
  const free = (data.regionMarkingChoices?.[zone] ?? []).filter(
    (name) => name === current?.name || !rows.some((row) => row.name === name),
  );
  const choose = (name?: string) => {
    setChoosing(null);
    if (!name || name === current?.name) return;
    if (current) sitting.sendToPart('setBaseMarking', { index: current.index, name });
    else sitting.sendToPart('addBaseMarking', { name });
  };
  return (
    <Section
      title={`${label} base markings`}
      buttons={
        <ToolButton
          label="Add base marking"
          icon="plus"
          color="good"
          disabled={disabled || rows.length >= (data.maxBaseMarkings ?? 0) || free.length === 0}
          onClick={() => setChoosing(rows.length + 1)}
        />
      }
    >
      <div className="BodyMarkings">
        {rows.map(({ index, name, color, locked }) => (
          <div className="PaintEditor__row" key={index}>
            <NameButton
              label={`Change ${name}`}
              {...{ name, disabled }}
              onClick={() => setChoosing(index)}
            />
            <ColorButton
              label={`Colour of ${name}`}
              color={color}
              disabled={disabled || Boolean(locked)}
              onClick={() => sitting.sendToPart('pickBaseMarkingColor', { index })}
            />
            <ToolButton
              label={`Remove ${name}`}
              icon="trash"
              danger
              disabled={disabled}
              onClick={() => sitting.sendToPart('removeBaseMarking', { index })}
            />
          </div>
        ))}
        {rows.length === 0 && (
          <span className="PaintEditor__note">
            None. The game's own markings go under your drawing.
          </span>
        )}
      </div>
      {choosing !== null && (
        <Chooser
          title="Choose a marking"
          names={free}
          icons={data.regionMarkingIcons?.[zone]}
          zoom={frontBox(data, zone)}
          current={current?.name}
          onClose={choose}
        />
      )}
    </Section>
  );
}
