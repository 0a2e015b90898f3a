import { useEffect, useState } from 'react';
import { cycleColor } from '../editor/Swatches.js';
import { historyShortcuts, toolShortcuts, useShortcuts } from '../editor/shortcuts.js';
import { useSignal } from '../editor/signal.js';
import { ToolOptions } from '../editor/Toolbar.js';
import { TOOLS } from '../editor/tools.js';
import { AppendagePanel, AppendageTabs } from './Appendages.js';
import { CommandBar, Emissive, type Shown, ViewBar } from './Bars.js';
import { BaseHair } from './BaseHair.js';
import { BaseMarkings } from './BaseMarkings.js';
import { Candidate } from './Candidate.js';
import { Canvas } from './Canvas.js';
import { Colours, colorsOf } from './Colours.js';
import { isMarkings } from './data.js';
import { Exits, Touches } from './Finishing.js';
import { Preview } from './Preview.js';
import { RegionButtons } from './Regions.js';
import type { PartProps } from './sitting.js';
import { TryOn } from './TryOn.js';
import { lacksBody, NoPreview } from './Unavailable.js';

/** The editor's layout. The picture's state is the sitting's; only what is shown of it is kept here. */
export function Desk(props: PartProps) {
  const { sitting, data } = props;
  const { link, easel, brush } = sitting;
  useSignal(link.changed);
  useSignal(easel.changed);
  const [shown, setShown] = useState<Shown>({ guide: true, grid: false });
  const [background, setBackground] = useState<string | null>();
  const [hatKey, setHatKey] = useState(data.tryOn ?? null);

  const { state, selection } = link;
  const colors = colorsOf(props);
  const tileName = background === undefined ? data.defaultBackground : background;
  const tile = data.backgrounds?.find(({ name }) => name === tileName)?.url;
  // The base hair is always painted with no hat on.
  const hats = sitting.layer.attachment && data.tryOnHats;
  const hat = hats && hatKey ? hats[hatKey] : undefined;
  const worn = hat ? hatKey : null;
  useEffect(() => sitting.wear(worn), [sitting, worn]);

  // The DM server would take an edit now, and then lose it.
  const isApplying = data.salonState === 'applying';
  useShortcuts(
    isApplying || data.candidate
      ? {}
      : {
          ...toolShortcuts(easel, state.tools),
          ...historyShortcuts(sitting),
          'Ctrl+S': () => void sitting.landAndSend('saveDraft'),
        },
  );

  return (
    <div className="CustomSpriteEditor" data-waiting={link.waiting + link.unconfirmed}>
      <div className="PaintEditor" inert={isApplying}>
        <ViewBar
          {...props}
          shown={shown}
          onShow={(next) => {
            sitting.showsGuide = next.guide;
            setShown(next);
          }}
        />
        <CommandBar {...props} />
        <div className="PaintEditor__body">
          <div className="PaintEditor__main">
            {data.appendages && <AppendageTabs {...props} />}
            {isMarkings(data) && <RegionButtons {...props} />}
            <div className="PaintEditor__row PaintEditor__panel PaintEditor__options">
              <b>{TOOLS[easel.settings.tool].label}</b>
              <ToolOptions
                easel={easel}
                selection={selection}
                canCopyAll={state.layers.length > 1 || Boolean(data.baseCopyInfo)}
              />
              <Emissive {...props} />
            </div>
            <Canvas
              {...props}
              {...shown}
              {...{ tile, hat }}
              onWheel={(step) => cycleColor(brush, colors, step)}
            />
            <AppendagePanel {...props} hat={hat} />
          </div>
          <div className="PaintEditor__side">
            <Colours {...props} colors={colors} />
            {isMarkings(data) ? <BaseMarkings {...props} /> : <BaseHair {...props} />}
            {lacksBody(data) ? (
              <NoPreview />
            ) : (
              <Preview {...props} tile={tile} onBackground={setBackground}>
                {hats && <TryOn {...props} hats={hats} worn={worn} onWear={setHatKey} />}
              </Preview>
            )}
          </div>
        </div>
        <Exits {...props} />
        {data.candidate && (
          <Candidate
            candidate={data.candidate}
            tile={tile}
            isBodiless={lacksBody(data)}
            send={(action) => link.send(action)}
          />
        )}
      </div>
      {isApplying && <Touches milliseconds={data.applyDuration} />}
    </div>
  );
}
