/** The panel for the base look of markings: the stock markings on the selected region. */
import { useMemo, useState } from 'react';
import { Section } from 'tgui-core/components';
import { IconButton } from '../editor/ToolButton.js';
import type { BaseMarkingData } from '../generated/wire.js';
import { activeArea } from './activeArea.js';
import type { BodyProps } from './BodyController.js';
import { ColorButton } from './ColorPanel.js';
import { MarkingChooser } from './MarkingChooser.js';
import { findConflicts, useMarkingSheets } from './markingSheets.js';
import { Stepper } from './Stepper.js';

/** A region that takes no base markings, such as a taur's body, has no panel. */
export function BaseMarkings({ controller, data }: BodyProps) {
  const { zone } = controller;
  const rows = zone && data.regionMarkings?.[zone];
  // The key closes an open chooser when the region changes, so that it cannot alter the new one.
  return rows && <Panel key={zone} {...{ controller, data, zone, rows }} />;
}

type PanelProps = BodyProps & { zone: string; rows: BaseMarkingData[] };

function Panel({ controller, data, zone, rows }: PanelProps) {
  // The index in `rows` that the chooser is open for. One past the last adds a marking.
  const [choosing, setChoosing] = useState<number | null>(null);
  const sheets = useMarkingSheets({ controller, data }, choosing !== null);
  const offered = data.regionMarkingChoices?.[zone];
  // For each such index, the markings that the other rows rule out.
  const conflicts = useMemo(() => {
    const worn = rows.map(({ name }) => name);
    const at = (place: number) => findConflicts(offered ?? [], worn.toSpliced(place, 1), sheets);
    return Array.from({ length: rows.length + 1 }, (_, place) => at(place));
  }, [offered, rows, sheets]);
  const free = (place: number) => offered?.filter((name) => !conflicts[place].has(name)) ?? [];

  const { label, lock } = activeArea({ controller, data });
  const disabled = Boolean(lock);
  const isFull = rows.length >= (data.maxBaseMarkings ?? 0) || free(rows.length).length === 0;
  const current = choosing === null ? undefined : rows[choosing];
  const swap = (index: number, name: string) =>
    controller.sendForActiveArea('setBaseMarking', { index, name });
  const remove = (index: number) => controller.sendForActiveArea('removeBaseMarking', { index });
  return (
    <Section
      title={`${label} base markings`}
      buttons={
        <IconButton
          label="Add base marking"
          icon="plus"
          color="good"
          disabled={disabled || isFull}
          onClick={() => setChoosing(rows.length)}
        />
      }
    >
      <div className="BodyMarkings">
        {rows.map(({ index, name, color, locked }, place) => (
          <fieldset className="PaintEditor__row" key={index} aria-label={`Marking ${index}`}>
            <Stepper
              label={`Change ${name}`}
              noun="marking"
              {...{ name, disabled }}
              names={free(place)}
              onStep={(next) => swap(index, next)}
              onOpen={() => setChoosing(place)}
            />
            <ColorButton
              label={`Colour of ${name}`}
              tooltip={locked ? `The colour of ${name} is fixed` : undefined}
              color={color}
              disabled={disabled || Boolean(locked)}
              onClick={() => controller.sendForActiveArea('pickBaseMarkingColor', { index })}
            />
            <IconButton
              label={`Remove ${name}`}
              icon="trash"
              danger
              disabled={disabled}
              onClick={() => remove(index)}
            />
          </fieldset>
        ))}
        {rows.length === 0 && (
          <span className="Graffiti-quiet">
            None. The game's own markings go under your drawing.
          </span>
        )}
      </div>
      {choosing !== null && (
        <MarkingChooser
          {...{ data, zone, sheets }}
          conflicts={conflicts[Math.min(choosing, rows.length)]}
          current={current?.name}
          onRemove={() => {
            setChoosing(null);
            if (current) remove(current.index);
          }}
          onClose={(name) => {
            setChoosing(null);
            if (!name || name === current?.name) return;
            if (current) swap(current.index, name);
            else controller.sendForActiveArea('addBaseMarking', { name });
          }}
        />
      )}
    </Section>
  );
}
