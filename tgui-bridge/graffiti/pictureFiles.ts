/** Importing and exporting PNG files. */
import { type DragEvent, useEffect, useRef } from 'react';
import { isTyping } from '../editor/keys.js';
import { MAX_PICTURE_BYTES, TOOL_FLAG } from '../generated/wire.js';
import { artToPng, type FittedPicture, fitPicture } from '../picture.js';
import type { GraffitiController } from './GraffitiController.js';

declare const Byond: { saveBlob(blob: Blob, name: string, extension: string): unknown };

const canImport = ({ client }: GraffitiController) =>
  Boolean(client.state.tools & TOOL_FLAG.select);

function describe({ sourceWidth, sourceHeight, scaled, reduced }: FittedPicture): string {
  const changes = [
    scaled && `scaled from ${sourceWidth} × ${sourceHeight}`,
    reduced && 'reduced to the colours left',
  ].filter(Boolean);
  const fate = changes.join(' and ') || 'kept exactly';
  return `The picture was ${fate}. Drag it about, then Enter places it or Esc drops it.`;
}

/** Pastes the picture on the selected layer, where it floats until the player places it. */
export async function importPicture(controller: GraffitiController, file: Blob): Promise<void> {
  const { client, tools } = controller;
  if (!canImport(controller))
    return client.notify('Pictures can be imported only in the studio.', 'bad');
  // Reads one byte past the limit, which is enough for `fitPicture` to refuse a large file.
  const bytes = await file
    .slice(0, MAX_PICTURE_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return client.notify('That file could not be read.', 'bad');
  if (!tools.commit()) return;
  client.edit(({ width, colors }) => {
    const picture = fitPicture(new Uint8Array(bytes), { width, colors });
    if (tools.paste(picture.clip)) client.notify(describe(picture));
  });
}

export function exportPicture({ client, tools }: GraffitiController): void {
  if (!tools.commit()) return;
  client.edit((workspace) => {
    artToPng(workspace.toArt())
      .then((png) => Byond.saveBlob(png, 'graffiti.png', '.png'))
      .catch(() => client.notify('The picture was not saved.', 'bad'));
  });
}

/**
 * Imports dropped and pasted files. Returns the drop target's props and the command for Ctrl+V.
 * Ctrl+V pastes a copied selection or the system clipboard's picture, whichever seems newer.
 */
export function usePictureFiles(controller: GraffitiController) {
  // Another program can have filled the system's clipboard only if the focus has been away.
  const isCopyNewest = useRef(false);
  useEffect(() => {
    const leave = () => {
      isCopyNewest.current = false;
    };
    const paste = (event: ClipboardEvent) => {
      if (isTyping(event)) return;
      const file = event.clipboardData?.files[0];
      if (file) importPicture(controller, file);
      else if (canImport(controller)) controller.tools.paste();
    };
    window.addEventListener('blur', leave);
    document.addEventListener('paste', paste);
    const stop = controller.tools.copied.listen(() => {
      isCopyNewest.current = true;
    });
    return () => {
      stop();
      window.removeEventListener('blur', leave);
      document.removeEventListener('paste', paste);
    };
  }, [controller]);

  return {
    /** False lets the browser go on to its `paste` event. */
    pasteKey() {
      if (isCopyNewest.current) controller.tools.paste();
      return isCopyNewest.current;
    },
    dropTarget: {
      onDragOver: (event: DragEvent) => event.preventDefault(),
      onDrop(event: DragEvent<HTMLElement>) {
        // Left alone, the browser would show the file in place of the window.
        event.preventDefault();
        const file = event.dataTransfer.files[0];
        if (file) importPicture(controller, file);
      },
    },
  };
}
