/** The two toolbars above the canvas, and the Emissive checkbox. */
import { Icon } from 'tgui-core/components';
import { boxAround } from '../editor/pixelRows.js';
import { ToolButton } from '../editor/ToolButton.js';
import { Group, HistoryButtons, ToolButtons, toggle } from '../editor/Toolbar.js';
import { Checkbox, Tabs, VIEWS, viewName } from '../ui/index.js';
import { activeArea } from './activeArea.js';
import type { BodyProps } from './BodyController.js';
import { isMarkings } from './data.js';

const HINTS = {
  Guide: 'The body under your paint',
  Parts: 'Hair, wings and tails in the guide. The preview has them either way',
  Underwear: 'Underwear, in both the guide and the preview',
  Gradient: "The base hair's gradient, in the guide, the preview and the palette",
};

/** The tabs for the four views, and the toggles for what the canvas shows. */
export function ViewBar({ controller, data }: BodyProps) {
  const { client, tools, layer, zone } = controller;
  const { view, painted } = client.state;
  const { label, edited } = activeArea({ controller, data });
  const tabs = VIEWS.map((tab) => {
    const isKnown = tab.id === view && client.state.ready;
    const hasPaint = Boolean(isKnown ? painted.includes(layer.id) : edited?.[tab.id]);
    const isLocked = data.lockedDirections?.includes(tab.id);
    return {
      ...tab,
      description: isLocked ? 'Locked' : hasPaint ? 'Painted' : 'Blank',
      marks: isLocked ? <Icon name="lock" /> : <span className="BodyPip" data-lit={hasPaint} />,
    };
  });
  const serverToggles = [
    ['Parts', 'paw', data.canHideParts, !data.hideParts],
    ['Underwear', 'shirt', data.canHideUnderwear, !data.hideUnderwear],
    ['Gradient', 'droplet', data.hasGradient, Boolean(data.showGradient)],
  ] as const;
  return (
    <div className="PaintEditor__row PaintEditor__top">
      <Tabs label="Views" tabs={tabs} selected={view} onSelect={(dir) => controller.setView(dir)} />
      {zone && (
        <span className="Graffiti-quiet BodyRegionName">
          <b>{label}</b>
          {!boxAround(controller.regionRows(zone)) && ' (not in this view)'}
        </span>
      )}
      <span className="Graffiti-quiet PaintEditor__end">Show</span>
      <Group label="Show">
        <ToolButton label="Guide" hint={HINTS.Guide} icon="person" {...toggle(tools, 'guide')} />
        {serverToggles.map(([label, icon, isOffered, pressed]) =>
          isOffered ? (
            <ToolButton
              key={label}
              {...{ label, icon, pressed }}
              hint={HINTS[label]}
              onClick={() => client.send(`toggle${label}`)}
            />
          ) : null,
        )}
        <ToolButton label="Grid" icon="border-all" {...toggle(tools, 'grid')} />
      </Group>
    </div>
  );
}

export function CommandBar({ controller, data }: BodyProps) {
  const { client, layer } = controller;
  const { view: dir, painted } = client.state;
  const { label, lock } = activeArea({ controller, data });
  const byRegion = isMarkings(data);
  // A region can have paint that another limb hides, which the workspace does not know of.
  const canClear = byRegion ? !lock : painted.includes(layer.id);
  return (
    <div className="PaintEditor__row PaintEditor__panel PaintEditor__toolbar">
      <ToolButtons controller={controller} />
      <HistoryButtons controller={controller} />
      <ToolButton
        label={`Clear ${byRegion ? (label?.toLowerCase() ?? 'region') : 'direction'}`}
        hint={`Erase all of ${byRegion ? 'this region' : 'this layer'} in the ${viewName(dir)} view`}
        icon="broom"
        danger
        disabled={!canClear || data.lockedDirections?.includes(dir)}
        onClick={() => controller.sendForActiveArea('clear', { dir })}
      />
      <span className="PaintEditor__end" />
      {Boolean(data.canRestorePrevious) && data.context !== 'salon' && (
        <ToolButton
          label="Restore previous"
          hint="Look at the style that this one replaced, and bring it back"
          icon="clock-rotate-left"
          onClick={() => controller.commitAndSend('restorePrevious')}
        />
      )}
      <Group label="Style files">
        <ToolButton
          label="Import"
          hint="Look at a style's file, and put it in place of this draft"
          icon="file-import"
          onClick={() => controller.commitAndSend('importStyle')}
        />
        <ToolButton
          label="Export"
          hint="Download this draft"
          icon="file-export"
          onClick={() => controller.commitAndSend('exportStyle')}
        />
      </Group>
    </div>
  );
}

export function Emissive({ controller, data }: BodyProps) {
  const dir = controller.client.state.view;
  const { label, lock, emissive } = activeArea({ controller, data });
  const glows = emissive?.[dir];
  const where = [label, viewName(dir)].filter(Boolean).join(', ');
  return (
    <span className="PaintEditor__end BodyEmissive">
      <Checkbox
        label="Emissive"
        tooltip={
          data.emissiveAllowed
            ? `This paint glows in the dark (${where})`
            : "This character's preferences do not allow glowing paint"
        }
        checked={glows}
        disabled={Boolean(lock) || !(glows || data.emissiveAllowed)}
        onChange={(enabled) => controller.sendForActiveArea('setEmissive', { dir, enabled })}
      >
        Emissive <span className="BodyEmissive__where">({where})</span>
      </Checkbox>
    </span>
  );
}
