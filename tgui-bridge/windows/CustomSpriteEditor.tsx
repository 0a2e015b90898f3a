import { useLayoutEffect } from 'react';
import { BodyController } from '../body/BodyController.js';
import { BodyLayout } from '../body/BodyLayout.js';
import { type CustomSpriteEditorData, isMarkings } from '../body/data.js';
import { lacksBody, Unavailable } from '../body/Unavailable.js';
import { type EditorProps, useController } from '../editor/useController.js';
import { useKeyGuard } from '../editor/useKeyGuard.js';
import { Empty, protocolNotice } from '../ui/index.js';

export { type CustomSpriteEditorData, customSpriteEditorSize } from '../body/data.js';

type Props = EditorProps<CustomSpriteEditorData>;

/**
 * The editor for hair, facial hair and markings, in character setup and in the salon. It fills the
 * content of a `<Window>` of `customSpriteEditorSize(data)`.
 */
export function CustomSpriteEditor(props: Props) {
  useKeyGuard();
  return protocolNotice(props.data) ?? <Editor {...props} />;
}

function Editor(props: Props) {
  const { data, act } = props;
  const controller = useController(BodyController, props);
  // The region map is static data, which can come after the first update.
  const isComplete = Boolean(
    (data.editorData ?? data.editorPatch) && (data.regions || !isMarkings(data)),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: each update must be received once, and only an update changes these keys
  useLayoutEffect(() => {
    if (isComplete) controller?.receive(data);
  }, [controller, data.editorData, data.editorPatch, data.drawMask, data.regions]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  useLayoutEffect(() => controller?.receiveBaseCopy(data.baseCopyResult), [data.baseCopyResult]);
  if (!isComplete && lacksBody(data)) return <Unavailable onExport={() => act('exportStyle')} />;
  if (!controller || !isComplete)
    return <Empty icon="hourglass-half" title="Opening the editor…" />;
  return <BodyLayout controller={controller} data={data} />;
}
