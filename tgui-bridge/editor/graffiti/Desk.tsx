import { useState } from 'react';
import { Section } from 'tgui-core/components';
import { GRAFFITI_MAX_COLORS, GRAFFITI_MAX_LAYERS } from '../../generated/wire.js';
import { CanTabs } from '../../ui/CanTabs.js';
import { plainText } from '../../ui/text.js';
import { ColorPicker } from '../ColorPicker.js';
import { Footer } from '../Footer.js';
import { LayerTabs } from '../LayerTabs.js';
import { Stage } from '../Stage.js';
import { type Colors, cycleColor, Swatches } from '../Swatches.js';
import { historyShortcuts, toolShortcuts, useShortcuts } from '../shortcuts.js';
import { useSignal } from '../signal.js';
import { ToolButton } from '../ToolButton.js';
import { Group, ToolButtons, ToolOptions } from '../Toolbar.js';
import { TOOLS } from '../tools.js';
import { Layers, Preview } from './Canvases.js';
import { Commands } from './Commands.js';
import type { GraffitiEditorData } from './data.js';
import { LayerPanel } from './LayerPanel.js';
import { usePictures } from './pictures.js';
import type { Studio } from './studio.js';

/** The editor's layout. The picture's state is the studio's; only what is shown of it is kept here. */
export function Desk({ studio, data }: { studio: Studio; data: GraffitiEditorData }) {
  const { link, easel, brush } = studio;
  useSignal(link.changed);
  useSignal(easel.changed);
  const [view, setView] = useState({ grid: false, dimOthers: false, lightsOff: false });
  const toggle = (name: keyof typeof view) => () => setView({ ...view, [name]: !view[name] });
  const pictures = usePictures(studio);

  const { graffiti } = data;
  const { state, selection } = link;
  const isStudio = graffiti.kind === 'studio';
  const isFull = state.colors.length >= GRAFFITI_MAX_COLORS;
  const unsettled = link.waiting + link.unconfirmed;
  // The server's `canSave` knows nothing of paint that has not reached it.
  const hasNewPaint = Boolean(selection?.floating) || (unsettled > 0 && state.painted.length > 0);
  const canSave = Boolean(graffiti.canSave) || hasNewPaint;
  const colors: Colors = {
    defaults: data.defaultPalette ?? [],
    palette: studio.palette,
    custom: data.customPalette ?? [],
    mostCustom: data.maxCustomColors,
    only: isFull ? state.colors : undefined,
  };

  useShortcuts({
    ...toolShortcuts(easel, state.tools),
    'Ctrl+S': () => void (canSave && studio.landAndSend('saveDraft')),
    'Ctrl+V': pictures.pasteKey,
    ...(isStudio && historyShortcuts(studio)),
  });

  const charges = isStudio ? null : graffiti.charges;
  return (
    <div className="PaintEditor GraffitiEditor" data-waiting={unsettled} {...pictures.dropTarget}>
      <div className="PaintEditor__row PaintEditor__top">
        <CanTabs selected="editor" onSelect={(tab) => studio.landAndSend('openTab', { tab })} />
        <span className="PaintEditor__end" />
        <Group label="View">
          <ToolButton
            label="Dim other layers"
            icon="circle-half-stroke"
            worded
            pressed={view.dimOthers}
            onClick={toggle('dimOthers')}
          />
          <ToolButton
            label="Grid"
            icon="border-all"
            worded
            pressed={view.grid}
            onClick={toggle('grid')}
          />
        </Group>
      </div>
      <div className="PaintEditor__row PaintEditor__panel PaintEditor__toolbar">
        <ToolButtons easel={easel} flags={state.tools} />
        <Commands studio={studio} isStudio={isStudio} />
      </div>
      <div className="PaintEditor__body">
        <div className="PaintEditor__main">
          <LayerTabs
            layers={state.layers.map(({ id, name, glow }) => ({
              id,
              name: plainText(name),
              glows: Boolean(glow),
              painted: state.painted.includes(id),
            }))}
            chosen={studio.layer.id}
            onChoose={(id) => studio.choose(id)}
          >
            {state.layers.length < GRAFFITI_MAX_LAYERS && (
              <ToolButton
                label="Add layer"
                icon="plus"
                color="transparent"
                worded
                onClick={() => studio.addLayer('layerAdd')}
              />
            )}
          </LayerTabs>
          <div className="PaintEditor__row PaintEditor__panel PaintEditor__options">
            <b>{TOOLS[easel.settings.tool].label}</b>
            <ToolOptions easel={easel} selection={selection} canCopyAll={state.layers.length > 1} />
          </div>
          <Stage
            width={state.width}
            height={state.height}
            easel={easel}
            selection={selection}
            mask={data.drawMask?.[2]}
            grid={view.grid}
            tiled
            blocked={studio.blocked}
            onWheel={(step) => cycleColor(brush, colors, step)}
          >
            <Layers studio={studio} tiles={data.graffitiBackground} dimOthers={view.dimOthers} />
          </Stage>
          <LayerPanel studio={studio} isStudio={isStudio} isPoster={Boolean(graffiti.oneTile)} />
        </div>
        <div className="PaintEditor__side">
          <Section
            className="PaintEditor__colors"
            title="Colours"
            fill
            scrollable
            buttons={
              <span className={`PaintEditor__count ${isFull ? 'color-average' : 'color-label'}`}>
                {state.colors.length} / {GRAFFITI_MAX_COLORS} painted
              </span>
            }
          >
            <Swatches
              brush={brush}
              colors={colors}
              send={(action, params) => link.send(action, params)}
            />
          </Section>
          <Section
            title="Mix"
            buttons={
              isFull && (
                <span className="PaintEditor__count color-average">No room for a new colour</span>
              )
            }
          >
            <ColorPicker brush={brush} detached={isFull} />
          </Section>
          <Preview studio={studio} lightsOff={view.lightsOff} onLights={toggle('lightsOff')} />
        </div>
      </div>
      <Footer
        link={link}
        data={data}
        saved="Saved"
        standing={[
          {
            text: graffiti.roundOnly ? 'Paint here lasts only for this round.' : null,
            tone: 'average',
          },
          { text: typeof charges === 'number' ? `${charges.toFixed(1)} charges left` : null },
        ]}
      >
        {isStudio && graffiti.pieceId && (
          <ToolButton
            label="Save as copy"
            icon="clone"
            worded
            disabled={!canSave || graffiti.libraryCount >= graffiti.libraryCap}
            onClick={() => studio.landAndSend('saveAs')}
          />
        )}
        <ToolButton
          label="Save"
          hint={`Save to your library, which holds ${graffiti.libraryCount} of ${graffiti.libraryCap} pieces`}
          icon="floppy-disk"
          keys="Ctrl+S"
          color="good"
          worded
          disabled={!canSave}
          onClick={() => studio.landAndSend('save')}
        />
      </Footer>
    </div>
  );
}
