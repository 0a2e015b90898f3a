import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import { Button } from '../ui/Button.js';
import { type Choice, Chooser } from './Chooser.js';
import type { CustomSpriteEditorData, MarkingSheets } from './data.js';
import { boxAround, rowsWhere } from './rows.js';
import { MarkingSample } from './Sample.js';
import { isRecommended, startingColor } from './sheets.js';

/** Where a region is on the body's own tile, from the front. A wide canvas has that in its middle. */
function frontBox({ regions, regionZones }: CustomSpriteEditorData, zone: string) {
  const [rows, mark] = [regions?.[2] ?? [], String((regionZones?.indexOf(zone) ?? -1) + 1)];
  const left = ((rows[0]?.length ?? TILE) - TILE) / 2;
  return boxAround(
    rowsWhere({ width: TILE, height: TILE }, (x, y) => rows[y]?.[left + x] === mark),
  );
}

type Props = {
  data: CustomSpriteEditorData;
  zone: string;
  /** Until they come, the markings show uncoloured and on no body. */
  sheets: MarkingSheets | undefined;
  /** The markings that cannot be chosen, each with the worn one in its way. */
  rivals: Map<string, string>;
  /** The marking being swapped, if one is. */
  current: string | undefined;
  onRemove(): void;
  onClose(name?: string): void;
};

/** Picks a region's base marking. Those meant for the body's species come first. */
export function MarkingChooser({ data, zone, sheets, rivals, current, onRemove, onClose }: Props) {
  const zoom = frontBox(data, zone);
  const choice = (name: string): Choice => {
    const icon = data.regionMarkingIcons?.[zone]?.[name];
    const start = sheets && startingColor(sheets, name);
    const rival = rivals.get(name);
    return {
      name,
      sample: icon && (
        <MarkingSample {...{ icon, zoom }} species={sheets?.speciesIcon} color={start?.color} />
      ),
      hint: start?.source,
      refusal: rival && (rival === name ? 'Already on' : `Not with ${rival}`),
    };
  };
  const offered = data.regionMarkingChoices?.[zone] ?? [];
  const isOwn = (name: string) => !sheets || isRecommended(sheets, name);
  const [own, foreign] = [offered.filter(isOwn), offered.filter((name) => !isOwn(name))];
  return (
    <Chooser
      title="Choose a marking"
      shelves={[
        {
          heading: foreign.length > 0 ? `For ${sheets?.speciesName}` : undefined,
          choices: own.map(choice),
        },
        { heading: 'Meant for other species', choices: foreign.map(choice) },
      ]}
      buttons={
        current && (
          <Button icon="trash" onClick={onRemove}>
            Take it off
          </Button>
        )
      }
      {...{ current, onClose }}
    />
  );
}
