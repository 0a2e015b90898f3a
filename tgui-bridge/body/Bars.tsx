/** The two rows above the canvas. */
import { Icon } from 'tgui-core/components';
import { ToolButton } from '../editor/ToolButton.js';
import { Group, HistoryButtons, ToolButtons } from '../editor/Toolbar.js';
import { Checkbox } from '../ui/Button.js';
import { Tabs } from '../ui/Tabs.js';
import { VIEWS, viewName } from '../ui/views.js';
import { isMarkings } from './data.js';
import { chosenPart } from './part.js';
import { regionRows } from './Regions.js';
import { boxAround } from './rows.js';
import type { PartProps } from './sitting.js';

export type Shown = { guide: boolean; grid: boolean };

const HINTS = {
  Guide: 'The body under your paint',
  Parts: 'Hair, wings and tails in the guide. The preview has them either way',
  Underwear: 'Underwear, in both the guide and the preview',
  Gradient: "The base hair's gradient, in the guide, the preview and the palette",
};

type ViewProps = PartProps & { shown: Shown; onShow(shown: Shown): void };

/** The four views, and what is shown in them. */
export function ViewBar({ sitting, data, shown, onShow }: ViewProps) {
  const { link, layer, zone } = sitting;
  const { view, painted } = link.state;
  const { label, edited } = chosenPart({ sitting, data });
  const tabs = VIEWS.map((tab) => {
    const isKnown = tab.id === view && link.state.ready;
    const hasPaint = Boolean(isKnown ? painted.includes(layer.id) : edited?.[tab.id]);
    const isLocked = data.lockedDirections?.includes(tab.id);
    return {
      ...tab,
      description: isLocked ? 'Locked' : hasPaint ? 'Painted' : 'Blank',
      marks: isLocked ? <Icon name="lock" /> : <span className="BodyPip" data-lit={hasPaint} />,
    };
  });
  const own = (name: keyof Shown) => ({
    pressed: shown[name],
    onClick: () => onShow({ ...shown, [name]: !shown[name] }),
  });
  const servers = [
    ['Parts', 'paw', data.canHideParts, !data.hideParts],
    ['Underwear', 'shirt', data.canHideUnderwear, !data.hideUnderwear],
    ['Gradient', 'droplet', data.hasGradient, Boolean(data.showGradient)],
  ] as const;
  return (
    <div className="PaintEditor__row PaintEditor__top">
      <Tabs label="Views" tabs={tabs} selected={view} onSelect={(dir) => sitting.setView(dir)} />
      {zone && (
        <span className="BodyChosen">
          <b>{label}</b>
          {!boxAround(regionRows({ sitting }, zone)) && ' (not in this view)'}
        </span>
      )}
      <span className="PaintEditor__note PaintEditor__end">Show</span>
      <Group label="Show">
        <ToolButton label="Guide" hint={HINTS.Guide} icon="person" worded {...own('guide')} />
        {servers.map(([label, icon, isOffered, pressed]) =>
          isOffered ? (
            <ToolButton
              key={label}
              {...{ label, icon, pressed }}
              hint={HINTS[label]}
              worded
              onClick={() => link.send(`toggle${label}`)}
            />
          ) : null,
        )}
        <ToolButton label="Grid" icon="border-all" worded {...own('grid')} />
      </Group>
    </div>
  );
}

export function CommandBar({ sitting, data }: PartProps) {
  const { link, easel, layer } = sitting;
  const { view: dir, painted, undo, redo, tools } = link.state;
  const { label, lock } = chosenPart({ sitting, data });
  const isBody = isMarkings(data);
  // A region can have paint under another limb, which the canvas does not hold.
  const canClear = isBody ? !lock : painted.includes(layer.id);
  return (
    <div className="PaintEditor__row PaintEditor__panel PaintEditor__toolbar">
      <ToolButtons easel={easel} flags={tools} />
      <HistoryButtons undo={undo} redo={redo} onTravel={(command) => sitting.travel(command)} />
      <ToolButton
        label={`Clear ${isBody ? (label?.toLowerCase() ?? 'region') : 'direction'}`}
        hint={`Erase all of ${isBody ? 'this region' : 'this layer'} in the ${viewName(dir)} view`}
        icon="broom"
        danger
        worded
        disabled={!canClear || data.lockedDirections?.includes(dir)}
        onClick={() => sitting.sendToPart('clear', { dir })}
      />
      <span className="PaintEditor__end" />
      {Boolean(data.canRestorePrevious) && data.context !== 'salon' && (
        <ToolButton
          label="Restore previous"
          hint="Look at the style that this one replaced, and bring it back"
          icon="clock-rotate-left"
          worded
          onClick={() => sitting.landAndSend('restorePrevious')}
        />
      )}
      <Group label="Style files">
        <ToolButton
          label="Import"
          hint="Look at a style's file, and put it in place of this draft"
          icon="file-import"
          worded
          onClick={() => sitting.landAndSend('importStyle')}
        />
        <ToolButton
          label="Export"
          hint="Download this draft"
          icon="file-export"
          worded
          onClick={() => sitting.landAndSend('exportStyle')}
        />
      </Group>
    </div>
  );
}

export function Emissive({ sitting, data }: PartProps) {
  const dir = sitting.link.state.view;
  const { label, lock, emissive } = chosenPart({ sitting, data });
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
        onChange={(enabled) => sitting.sendToPart('setEmissive', { dir, enabled })}
      >
        Emissive <span className="BodyEmissive__where">({where})</span>
      </Checkbox>
    </span>
  );
}
