import { useLayoutEffect } from 'react';
import { Desk } from './body/Desk.js';
import { type CustomSpriteEditorData, isMarkings } from './body/data.js';
import { Sitting } from './body/sitting.js';
import { lacksBody, Unavailable } from './body/Unavailable.js';
import { useKeyGuard } from './editor/keyGuard.js';
import { useSession } from './editor/useSession.js';
import { SameProtocol } from './ui/Protocol.js';
import { Empty } from './ui/parts.js';
import type { WindowProps } from './ui/window.js';

export {
  type CustomSpriteEditorData,
  customSpriteEditorSize,
} from './body/data.js';

type Props = WindowProps<CustomSpriteEditorData> & {
  /** False keeps to the DM server's protocol even with ours. It is read once, on opening. */
  patches?: boolean;
};

/**
 * The editor for hair, facial hair and markings, in character setup and in the salon. It fills the
 * content of a `<Window>` of `customSpriteEditorSize(data)`.
 */
export function CustomSpriteEditor(props: Props) {
  useKeyGuard();
  return (
    <SameProtocol data={props.data}>
      <Editor {...props} />
    </SameProtocol>
  );
}

function Editor({ data, act, patches = true }: Props) {
  const sitting = useSession(act, (send) => new Sitting(send, patches));
  // The region map is static data, which can come after the first update.
  const isWhole = Boolean(
    (data.editorData ?? data.editorPatch) && (data.regions || !isMarkings(data)),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: each update is taken once, and only an update renews these keys
  useLayoutEffect(() => {
    if (isWhole) sitting?.receive(data);
  }, [sitting, data.editorData, data.editorPatch, data.drawMask, data.regions]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  useLayoutEffect(() => sitting?.takeBase(data.baseCopyResult), [data.baseCopyResult]);
  if (!isWhole && lacksBody(data)) return <Unavailable onExport={() => act('exportStyle')} />;
  if (!sitting || !isWhole) return <Empty icon="hourglass-half" title="Opening the editor…" />;
  return <Desk sitting={sitting} data={data} />;
}
