/** Appendages, which are head hair's extra layers: their tabs, and the selected one's panel. */
import { Icon } from 'tgui-core/components';
import { CommitInput } from '../editor/CommitInput.js';
import { LayerTabs } from '../editor/LayerTabs.js';
import { IconButton, ToolButton } from '../editor/ToolButton.js';
import { Group } from '../editor/Toolbar.js';
import { HAIR_ZONES, type LayerInfo } from '../generated/wire.js';
import { Button } from '../ui/index.js';
import { hairLayer } from './activeArea.js';
import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
import { CroppedIcon } from './Images.js';

/** Each place where an appendage can attach: its bit, its name and an example. */
const ZONES = [
  [HAIR_ZONES.Crown, 'Crown', 'a topknot or a crest'],
  [HAIR_ZONES.Forehead, 'Forehead', 'a fringe'],
  [HAIR_ZONES.Left, 'Left side', "a bunch by the character's left ear"],
  [HAIR_ZONES.Right, 'Right side', "a bunch by the character's right ear"],
  [HAIR_ZONES.BackOfHead, 'Back of the head', 'a ponytail or a bun'],
  [HAIR_ZONES.DownFront, 'Down the front', 'locks that fall over the chest'],
  [HAIR_ZONES.DownBack, 'Down the back', 'hair that falls past the shoulders'],
] as const;

/** Where an appendage attaches and whether it goes over hats, for its tab. */
function TabMark({ zone, outer }: NonNullable<LayerInfo['attachment']>) {
  return (
    <>
      <span className="BodyZone">{ZONES.find(([bit]) => bit === zone)?.[1]}</span>
      {Boolean(outer) && <Icon name="hat-cowboy" className="BodyOver" />}
    </>
  );
}

const KINDS = [
  [0, 'Under hats', 'Drawn with the hair. A hat that covers where it attaches trims it'],
  [1, 'Over hats', 'Drawn above headwear. A hat that covers where it attaches hides it'],
] as const;

const hasRoom = ({ controller, data }: BodyProps) =>
  controller.client.state.layers.length <= (data.maxAppendages ?? 0);

export function AppendageTabs({ controller, data }: BodyProps) {
  const { layers, view } = controller.client.state;
  const describe = (layer: LayerInfo) => {
    const { label = '', emissive } = hairLayer(data, layer);
    const mark = layer.attachment && <TabMark {...layer.attachment} />;
    return { name: label, glows: Boolean(emissive?.[view]), mark };
  };
  return (
    <LayerTabs
      controller={controller}
      describe={describe}
      add={
        hasRoom({ controller, data }) && {
          label: 'Add appendage',
          hint: 'A layer for a ponytail, a fringe or anything else that hats treat on its own',
          onClick: () => controller.addLayer('addAppendage'),
        }
      }
    >
      <span className="Graffiti-quiet PaintEditor__end text-nowrap">
        {layers.length - 1} / {data.maxAppendages}
      </span>
    </LayerTabs>
  );
}

const HAT_EFFECTS = {
  shown: 'does not cover where it attaches, so all of it shows.',
  trimmed: 'covers where it attaches, so the hatched paint is trimmed.',
  hidden: 'covers where it attaches, so none of it is drawn.',
};

export function AppendagePanel({ controller, data, hat }: BodyProps & { hat: Hat | undefined }) {
  const { client, layer } = controller;
  const { id, attachment } = layer;
  if (!attachment) return null;
  const hats = Object.values(data.tryOnHats ?? {});
  const hatsCovering = (zone: number) =>
    hats.filter((one) => controller.underHat({ ...attachment, zone }, one) !== 'shown');
  return (
    <fieldset className="PaintEditor__panel BodyAppendage" aria-label="Appendage">
      <div className="PaintEditor__row">
        <CommitInput
          key={id}
          label="Appendage name"
          value={attachment.name}
          limit={data.maxAppendageName}
          onCommit={(name) => client.send('renameAppendage', { id, name })}
        />
        <Group label="Kind">
          {KINDS.map(([outer, label, hint]) => (
            <ToolButton
              key={label}
              {...{ label, hint }}
              pressed={outer === attachment.outer}
              onClick={() =>
                outer !== attachment.outer && client.send('setAppendageKind', { id, outer })
              }
            />
          ))}
        </Group>
        <span className="PaintEditor__end" />
        <ToolButton
          label="Copy to over-hat layer"
          hint="For a piece that goes under hats in some views, and over them in others"
          icon="clone"
          disabled={Boolean(attachment.outer) || !hasRoom({ controller, data })}
          onClick={() => controller.addLayer('copyToOverHat', { id })}
        />
        <IconButton
          label="Remove appendage"
          icon="trash"
          danger
          onClick={() => controller.removeLayer('removeAppendage')}
        />
      </div>
      <fieldset className="BodyAppendage__zones" aria-label="Attaches at">
        {ZONES.map(([zone, label, example]) => {
          const over = hatsCovering(zone);
          const names = over.map((one) => one.label.toLowerCase()).join(', ');
          return (
            <Button
              key={zone}
              label={label}
              tooltip={`For ${example}. ${names ? `Covered by: ${names}` : 'No hat covers it'}`}
              pressed={zone === attachment.zone}
              onClick={() =>
                zone !== attachment.zone && client.send('setAppendageZone', { id, zone })
              }
            >
              {label}
              <span className="PaintEditor__group BodyAppendage__hats">
                {over.length > 0
                  ? over.map((one) => <CroppedIcon key={one.label} src={one.views?.[2]} />)
                  : 'no hat'}
              </span>
            </Button>
          );
        })}
      </fieldset>
      <span className="Graffiti-quiet">
        {hat
          ? `The ${hat.label.toLowerCase()} ${HAT_EFFECTS[controller.underHat(attachment, hat)]}`
          : 'Choose where it attaches, then try on a hat to see what becomes of it.'}
      </span>
    </fieldset>
  );
}
