import { useEffect, useState } from 'react';
import { historyShortcuts, toolShortcuts, useShortcuts } from '../editor/shortcuts.js';
import { useSignal } from '../editor/signal.js';
import { ToolOptions } from '../editor/ToolOptions.js';
import { AppendagePanel, AppendageTabs } from './Appendages.js';
import { BaseHair } from './BaseHair.js';
import { BaseMarkings } from './BaseMarkings.js';
import { BodyCanvas } from './BodyCanvas.js';
import type { BodyProps } from './BodyController.js';
import { ApplyingOverlay, BodyFooter } from './BodyFooter.js';
import { CandidateDialog } from './CandidateDialog.js';
import { ColorPanel, colorsOf } from './ColorPanel.js';
import { isMarkings } from './data.js';
import { HatPicker } from './HatPicker.js';
import { Preview } from './Preview.js';
import { RegionButtons } from './Regions.js';
import { CommandBar, Emissive, ViewBar } from './Toolbars.js';
import { lacksBody, NoPreview } from './Unavailable.js';

export function BodyLayout(props: BodyProps) {
  const { controller, data } = props;
  const { client, tools } = controller;
  useSignal(client.changed);
  useSignal(tools.settingsChanged);
  const [background, setBackground] = useState<string | null>();
  const [hatKey, setHatKey] = useState(data.tryOn ?? null);

  const colors = colorsOf(props);
  const backdropName = background === undefined ? data.defaultBackground : background;
  const backdrop = data.backgrounds?.find(({ name }) => name === backdropName)?.url;
  // The base hair is always painted with no hat on.
  const hats = controller.layer.attachment && data.tryOnHats;
  const hat = hats && hatKey ? hats[hatKey] : undefined;
  const worn = hat ? hatKey : null;
  useEffect(() => controller.tryOnHat(worn), [controller, worn]);

  // While work is being applied, the DM version's server would accept an edit and then lose it.
  const isApplying = data.salonState === 'applying';
  useShortcuts(
    isApplying || data.candidate
      ? {}
      : {
          ...toolShortcuts(controller),
          ...historyShortcuts(controller),
          'Ctrl+S': () => void controller.commitAndSend('saveDraft'),
        },
  );

  return (
    <div className="CustomSpriteEditor" data-waiting={client.pending}>
      <div className="PaintEditor" inert={isApplying}>
        <ViewBar {...props} />
        <CommandBar {...props} />
        <div className="PaintEditor__body">
          <div className="PaintEditor__main">
            {data.appendages && <AppendageTabs {...props} />}
            {isMarkings(data) && <RegionButtons {...props} />}
            <ToolOptions controller={controller} canCopyBase={Boolean(data.baseCopyInfo)}>
              <Emissive {...props} />
            </ToolOptions>
            <BodyCanvas {...props} {...{ backdrop, hat, colors }} />
            <AppendagePanel {...props} hat={hat} />
          </div>
          <div className="PaintEditor__side">
            <ColorPanel {...props} colors={colors} />
            {isMarkings(data) ? <BaseMarkings {...props} /> : <BaseHair {...props} />}
            {lacksBody(data) ? (
              <NoPreview />
            ) : (
              <Preview {...props} backdrop={backdrop} onBackground={setBackground}>
                {hats && <HatPicker {...props} hats={hats} worn={worn} onWear={setHatKey} />}
              </Preview>
            )}
          </div>
        </div>
        <BodyFooter {...props} />
        <CandidateDialog {...props} backdrop={backdrop} />
      </div>
      {isApplying && <ApplyingOverlay milliseconds={data.applyDuration} />}
    </div>
  );
}
