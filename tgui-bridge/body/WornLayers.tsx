import type { ReactNode } from 'react';
import type { LayerInfo } from '../generated/wire.js';
import type { BodyController } from './BodyController.js';
import type { Hat } from './data.js';
import { BottomAlignedImage, Clipped } from './Images.js';

type Props = {
  controller: BodyController;
  hat: Hat | undefined;
  /** The pixels that the hat's mask keeps. */
  kept: string[] | undefined;
  /** The id of the layer being painted, which shows in full. With this, the hat is see-through. */
  painting?: string;
  renderLayer(id: string): ReactNode;
};

/** The layers as they would be worn: those under the hat, the hat, and those over it. */
export function WornLayers({ controller, hat, kept, painting, renderLayer }: Props) {
  const { state } = controller.client;
  const worn = ({ id, attachment }: LayerInfo) => {
    const effect = id === painting ? 'shown' : controller.underHat(attachment, hat);
    return (
      <Clipped key={id} className="BodyLayer" rows={effect === 'trimmed' ? kept : undefined}>
        {effect !== 'hidden' && renderLayer(id)}
      </Clipped>
    );
  };
  return (
    <>
      {state.layers.filter(({ attachment }) => !attachment?.outer).map(worn)}
      <BottomAlignedImage
        className={painting && 'BodyHat'}
        src={hat?.views?.[state.view]}
        size={state}
      />
      {state.layers.filter(({ attachment }) => attachment?.outer).map(worn)}
    </>
  );
}
