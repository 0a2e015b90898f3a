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
  /** The id of a layer to show in full, whatever the hat would do to it. */
  untrimmed?: string;
  hatClassName?: string;
  renderLayer(id: string): ReactNode;
};

/** The layers as they would be worn: those under the hat, the hat, and those over it. */
export function WornLayers({ controller, hat, kept, untrimmed, hatClassName, renderLayer }: Props) {
  const { state } = controller.client;
  const worn = ({ id, attachment }: LayerInfo) => {
    const effect = id === untrimmed ? 'shown' : controller.underHat(attachment, hat);
    return (
      <Clipped key={id} className="BodyLayer" rows={effect === 'trimmed' ? kept : undefined}>
        {effect !== 'hidden' && renderLayer(id)}
      </Clipped>
    );
  };
  return (
    <>
      {state.layers.filter(({ attachment }) => !attachment?.outer).map(worn)}
      <BottomAlignedImage className={hatClassName} src={hat?.views?.[state.view]} size={state} />
      {state.layers.filter(({ attachment }) => attachment?.outer).map(worn)}
    </>
  );
}
