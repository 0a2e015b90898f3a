import { useRef } from 'react';
import { ToolButton } from '../editor/ToolButton.js';
import { Group, HistoryButtons } from '../editor/Toolbar.js';
import type { GraffitiProps } from './GraffitiController.js';
import { exportPicture, importPicture } from './pictureFiles.js';

/** The toolbar's commands. A freehand session has no undo, clear or import: only Export PNG. */
export function Commands({ controller, data }: GraffitiProps) {
  const isStudio = data.graffiti.kind === 'studio';
  const { client } = controller;
  const { painted } = client.state;
  const { id } = controller.layer;
  const fileInput = useRef<HTMLInputElement>(null);
  return (
    <>
      {isStudio && (
        <>
          <HistoryButtons controller={controller} />
          <ToolButton
            label="Clear layer"
            icon="broom"
            danger
            disabled={!painted.includes(id)}
            onClick={() => controller.commitAndSend('clear', { dir: '2', layer: id })}
          />
        </>
      )}
      <span className="PaintEditor__end" />
      <Group label="Pictures">
        {isStudio && (
          <ToolButton
            label="Import PNG"
            hint="Put a picture on this layer. You can also drop or paste one"
            icon="image"
            onClick={() => fileInput.current?.click()}
          />
        )}
        <ToolButton
          label="Export PNG"
          icon="download"
          disabled={painted.length === 0 && !client.selection?.floating}
          onClick={() => exportPicture(controller)}
        />
      </Group>
      {isStudio && (
        <Group label="Piece files">
          <ToolButton
            label="Import"
            hint="Add a piece's file to your library"
            icon="file-import"
            onClick={() => client.send('importPiece')}
          />
          <ToolButton
            label="Export"
            hint="Download the saved piece, with its layers"
            icon="file-export"
            onClick={() => controller.commitAndSend('exportPiece')}
          />
        </Group>
      )}
      <input
        ref={fileInput}
        type="file"
        accept="image/png"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) importPicture(controller, file);
          // Without this, choosing the same file again would fire no change event.
          target.value = '';
        }}
      />
    </>
  );
}
