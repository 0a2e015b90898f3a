import type { BooleanLike } from 'tgui-core/react';
import type { BodyProps } from './BodyController.js';
import { isMarkings, type Views } from './data.js';

/** What Clear, Emissive and the view tabs apply to: the selected region, or for hair the layer. */
export type ActiveArea = {
  label: string | undefined;
  /** Why the area cannot be changed, if so. */
  lock: string | undefined;
  edited: Views<BooleanLike> | undefined;
  emissive: Views<BooleanLike> | undefined;
};

export const BASE_LAYER = 'Base hair';

export function activeArea({ controller: { zone, layer }, data }: BodyProps): ActiveArea {
  if (isMarkings(data)) {
    return {
      label: zone ? (data.regionLabels?.[zone] ?? zone) : undefined,
      lock: zone ? data.lockedRegions?.[zone] : 'No region can be worked on.',
      edited: data.edited,
      emissive: data.regionEmissive?.[zone ?? ''],
    };
  }
  const info = layer.attachment ? data.appendages?.find(({ id }) => id === layer.id) : data;
  const label = layer.attachment?.name ?? (data.appendages ? BASE_LAYER : undefined);
  return { label, lock: undefined, edited: info?.edited, emissive: info?.emissive };
}
