import { Section } from 'tgui-core/components';
import { ColorPicker } from '../editor/ColorPicker.js';
import { EditorCanvas } from '../editor/EditorCanvas.js';
import { Footer } from '../editor/Footer.js';
import { LayerTabs } from '../editor/LayerTabs.js';
import { type Colors, Swatches } from '../editor/Swatches.js';
import { historyShortcuts, toolShortcuts, useShortcuts } from '../editor/shortcuts.js';
import { useSignal } from '../editor/signal.js';
import { ToolButton } from '../editor/ToolButton.js';
import { Group, ToolButtons, toggle } from '../editor/Toolbar.js';
import { ToolOptions } from '../editor/ToolOptions.js';
import { GRAFFITI_MAX_COLORS, GRAFFITI_MAX_LAYERS } from '../generated/wire.js';
import { CanTabs, plainText } from '../ui/index.js';
import { Layers, Preview } from './Canvases.js';
import { Commands } from './Commands.js';
import type { GraffitiProps } from './GraffitiController.js';
import { LayerPanel } from './LayerPanel.js';
import { usePictureFiles } from './pictureFiles.js';

export function GraffitiLayout(props: GraffitiProps) {
  const { controller, data } = props;
  const { client, tools, brush } = controller;
  useSignal(client.changed);
  useSignal(tools.settingsChanged);
  const pictures = usePictureFiles(controller);

  const { graffiti } = data;
  const { state, selection } = client;
  const isStudio = graffiti.kind === 'studio';
  const isFull = state.colors.length >= GRAFFITI_MAX_COLORS;
  // The server's `canSave` knows nothing of paint that has not reached it.
  const hasNewPaint =
    Boolean(selection?.floating) || (client.pending > 0 && state.painted.length > 0);
  const canSave = Boolean(graffiti.canSave) || hasNewPaint;
  const colors: Colors = {
    defaults: data.defaultPalette ?? [],
    palette: controller.palette,
    custom: data.customPalette ?? [],
    maxCustom: data.maxCustomColors,
    only: isFull ? state.colors : undefined,
  };

  useShortcuts({
    ...toolShortcuts(controller),
    'Ctrl+S': () => void (canSave && controller.commitAndSend('saveDraft')),
    'Ctrl+V': pictures.pasteKey,
    ...(isStudio && historyShortcuts(controller)),
  });

  const charges = isStudio ? null : graffiti.charges;
  return (
    <div
      className="PaintEditor GraffitiEditor"
      data-waiting={client.pending}
      {...pictures.dropTarget}
    >
      <div className="PaintEditor__row PaintEditor__top">
        <CanTabs
          selected="editor"
          onSelect={(tab) => controller.commitAndSend('openTab', { tab })}
        />
        <span className="PaintEditor__end" />
        <Group label="View">
          <ToolButton
            label="Dim other layers"
            icon="circle-half-stroke"
            {...toggle(tools, 'dimOthers')}
          />
          <ToolButton label="Grid" icon="border-all" {...toggle(tools, 'grid')} />
        </Group>
      </div>
      <div className="PaintEditor__row PaintEditor__panel PaintEditor__toolbar">
        <ToolButtons controller={controller} />
        <Commands {...props} />
      </div>
      <div className="PaintEditor__body">
        <div className="PaintEditor__main">
          <LayerTabs
            controller={controller}
            describe={({ name, glow }) => ({ name: plainText(name), glows: Boolean(glow) })}
            add={
              state.layers.length < GRAFFITI_MAX_LAYERS && {
                label: 'Add layer',
                onClick: () => controller.addLayer('layerAdd'),
              }
            }
          />
          <ToolOptions controller={controller} />
          <EditorCanvas controller={controller} mask={data.drawMask?.[2]} tiled colors={colors}>
            <Layers {...props} />
          </EditorCanvas>
          <LayerPanel {...props} />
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
            <Swatches controller={controller} colors={colors} />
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
          <Preview {...props} />
        </div>
      </div>
      <Footer
        client={client}
        data={data}
        saved="Saved"
        persistent={[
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
            disabled={!canSave || graffiti.libraryCount >= graffiti.libraryCap}
            onClick={() => controller.commitAndSend('saveAs')}
          />
        )}
        <ToolButton
          label="Save"
          hint={`Save to your library, which holds ${graffiti.libraryCount} of ${graffiti.libraryCap} pieces`}
          icon="floppy-disk"
          keys="Ctrl+S"
          color="good"
          disabled={!canSave}
          onClick={() => controller.commitAndSend('save')}
        />
      </Footer>
    </div>
  );
}
