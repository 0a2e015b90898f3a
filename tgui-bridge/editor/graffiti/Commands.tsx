import { useRef } from 'react';
import { ToolButton } from '../ToolButton.js';
import { Group, HistoryButtons } from '../Toolbar.js';
import { exportPicture, importPicture } from './pictures.js';
import type { Studio } from './studio.js';

/** The toolbar's commands. On a surface, paint is neither brought in nor taken away. */
export function Commands({ studio, isStudio }: { studio: Studio; isStudio: boolean }) {
  const { undo, redo, painted } = studio.link.state;
  const { id } = studio.layer;
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      {isStudio && (
        <>
          <HistoryButtons undo={undo} redo={redo} onTravel={(command) => studio.travel(command)} />
          <ToolButton
            label="Clear layer"
            icon="broom"
            danger
            worded
            disabled={!painted.includes(id)}
            onClick={() => studio.landAndSend('clear', { dir: '2', layer: id })}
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
            worded
            onClick={() => chooser.current?.click()}
          />
        )}
        <ToolButton
          label="Export PNG"
          icon="download"
          worded
          disabled={painted.length === 0 && !studio.link.selection?.floating}
          onClick={() => exportPicture(studio)}
        />
      </Group>
      {isStudio && (
        <Group label="Piece files">
          <ToolButton
            label="Import"
            hint="Add a piece's file to your library"
            icon="file-import"
            worded
            onClick={() => studio.link.send('importPiece')}
          />
          <ToolButton
            label="Export"
            hint="Download the saved piece, with its layers"
            icon="file-export"
            worded
            onClick={() => studio.landAndSend('exportPiece')}
          />
        </Group>
      )}
      <input
        ref={chooser}
        type="file"
        accept="image/png"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) importPicture(studio, file);
          // The same file chosen again is then a change too.
          target.value = '';
        }}
      />
    </>
  );
}
