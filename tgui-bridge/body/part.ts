import type { BooleanLike } from 'tgui-core/react';
import { isMarkings, type Views } from './data.js';
import type { PartProps } from './sitting.js';

/** What Clear, Emissive and the views' pips are about: the selected region or the chosen layer. */
export type Part = {
  label: string | undefined;
  /** Why it cannot be changed, if it cannot. */
  lock: string | undefined;
  edited: Views<BooleanLike> | undefined;
  emissive: Views<BooleanLike> | undefined;
};

export const BASE_LAYER = 'Base hair';

export function chosenPart({ sitting: { zone, layer }, data }: PartProps): Part {
  if (isMarkings(data)) {
    return {
      label: zone ? (data.regionLabels?.[zone] ?? zone) : undefined,
      lock: zone ? data.lockedRegions?.[zone] : 'No region can be worked on.',
      edited: data.edited,
      emissive: data.regionEmissive?.[zone ?? ''],
    };
  }
  const told = layer.attachment ? data.appendages?.find(({ id }) => id === layer.id) : data;
  const label = layer.attachment?.name ?? (data.appendages ? BASE_LAYER : undefined);
  return { label, lock: undefined, edited: told?.edited, emissive: told?.emissive };
}
