import { useLayoutEffect } from 'react';
import { type EditorProps, useController } from '../editor/useController.js';
import { useKeyGuard } from '../editor/useKeyGuard.js';
import type { GraffitiEditorData } from '../graffiti/data.js';
import { GraffitiController } from '../graffiti/GraffitiController.js';
import { GraffitiLayout } from '../graffiti/GraffitiLayout.js';
import { protocolNotice } from '../ui/index.js';

export { type GraffitiEditorData, graffitiEditorSize } from '../graffiti/data.js';

type Props = EditorProps<GraffitiEditorData>;

/** The graffiti editor. It fills the content of a `<Window>` of `graffitiEditorSize(data)`. */
export function GraffitiEditor(props: Props) {
  useKeyGuard();
  return protocolNotice(props.data) ?? <Editor {...props} />;
}

function Editor(props: Props) {
  const { data } = props;
  const controller = useController(GraffitiController, props);
  // tgui may reuse the can window's page, whose leftover `graffiti` key has no layers.
  const isEditorData = Boolean(data.graffiti?.layers);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each update must be received once, and only an update changes these keys
  useLayoutEffect(() => {
    if (isEditorData) controller?.receive(data);
  }, [controller, data.graffiti, data.editorData, data.editorPatch, data.drawMask]);
  return controller && isEditorData && <GraffitiLayout controller={controller} data={data} />;
}
