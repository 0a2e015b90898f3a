import { boxAround, rowsWhere } from '../editor/pixelRows.js';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import { Button } from '../ui/index.js';
import { type Choice, Chooser } from './Chooser.js';
import { MarkingIcon } from './ChooserIcons.js';
import type { CustomSpriteEditorData, MarkingSheets } from './data.js';
import { isRecommended, startingColor } from './markingSheets.js';

/** A region's box on the body's tile, from the front. On a wide canvas, that tile is the middle. */
function frontBox({ regions, regionZones }: CustomSpriteEditorData, zone: string) {
  const rows = regions?.[2] ?? [];
  const mark = String((regionZones?.indexOf(zone) ?? -1) + 1);
  const left = ((rows[0]?.length ?? TILE) - TILE) / 2;
  return boxAround(
    rowsWhere({ width: TILE, height: TILE }, (x, y) => rows[y]?.[left + x] === mark),
  );
}

type Props = {
  data: CustomSpriteEditorData;
  zone: string;
  /** Until the game sends this, markings are shown uncoloured and without a body. */
  sheets: MarkingSheets | undefined;
  /** Each marking that cannot be chosen, with the worn marking that it conflicts with. */
  conflicts: Map<string, string>;
  /** The marking being swapped, if one is. */
  current: string | undefined;
  onRemove(): void;
  onClose(name?: string): void;
};

/** Picks a region's base marking. Markings meant for the body's species are listed first. */
export function MarkingChooser({ data, zone, sheets, conflicts, onRemove, ...props }: Props) {
  const zoom = frontBox(data, zone);
  const choice = (name: string): Choice => {
    const icon = data.regionMarkingIcons?.[zone]?.[name];
    const start = sheets && startingColor(sheets, name);
    const conflict = conflicts.get(name);
    return {
      name,
      image: icon && (
        <MarkingIcon {...{ icon, zoom }} species={sheets?.speciesIcon} color={start?.color} />
      ),
      hint: start?.source,
      refusal: conflict && (conflict === name ? 'Already on' : `Not with ${conflict}`),
    };
  };
  const offered = data.regionMarkingChoices?.[zone] ?? [];
  const isOwn = (name: string) => !sheets || isRecommended(sheets, name);
  const own = offered.filter(isOwn);
  const foreign = offered.filter((name) => !isOwn(name));
  return (
    <Chooser
      title="Choose a marking"
      sections={[
        {
          heading: foreign.length > 0 ? `For ${sheets?.speciesName}` : undefined,
          choices: own.map(choice),
        },
        { heading: 'Meant for other species', choices: foreign.map(choice) },
      ]}
      buttons={
        props.current && (
          <Button icon="trash" onClick={onRemove}>
            Take it off
          </Button>
        )
      }
      {...props}
    />
  );
}
