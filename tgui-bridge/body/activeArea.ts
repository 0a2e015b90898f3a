import type { LayerInfo } from '../generated/wire.js';
import type { BodyProps } from './BodyController.js';
import { isMarkings } from './data.js';

/** The name of a layer of hair, and the views in which it has paint and glows. */
export function hairLayer(data: BodyProps['data'], { id, attachment }: LayerInfo) {
  const info = attachment ? data.appendages?.find((one) => one.id === id) : data;
  const label = attachment?.name ?? (data.appendages ? 'Base hair' : undefined);
  return { label, edited: info?.edited, emissive: info?.emissive };
}

/**
 * What Clear, Emissive and the view tabs apply to: the selected region, or for hair the layer.
 * `lock` is why the area cannot be changed, if so.
 */
export function activeArea({ controller: { zone, layer }, data }: BodyProps) {
  if (isMarkings(data)) {
    return {
      label: zone ? (data.regionLabels?.[zone] ?? zone) : undefined,
      lock: zone ? data.lockedRegions?.[zone] : 'No region can be worked on.',
      edited: data.edited,
      emissive: data.regionEmissive?.[zone ?? ''],
    };
  }
  return { ...hairLayer(data, layer), lock: undefined };
}
