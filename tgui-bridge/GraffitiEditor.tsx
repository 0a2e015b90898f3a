import { useLayoutEffect } from 'react';
import { Desk } from './editor/graffiti/Desk.js';
import type { GraffitiEditorData } from './editor/graffiti/data.js';
import { Studio } from './editor/graffiti/studio.js';
import { useKeyGuard } from './editor/keyGuard.js';
import { useSession } from './editor/useSession.js';
import { SameProtocol } from './ui/Protocol.js';
import type { WindowProps } from './ui/window.js';

export { type GraffitiEditorData, graffitiEditorSize } from './editor/graffiti/data.js';

type Props = WindowProps<GraffitiEditorData> & {
  /** False keeps to the DM server's protocol even with ours. It is read once, on opening. */
  patches?: boolean;
};

/** The graffiti editor. It fills the content of a `<Window>` of `graffitiEditorSize(data)`. */
export function GraffitiEditor(props: Props) {
  useKeyGuard();
  return (
    <SameProtocol data={props.data}>
      <Editor {...props} />
    </SameProtocol>
  );
}

function Editor({ data, act, patches = true }: Props) {
  const studio = useSession(act, (send) => new Studio(send, patches));
  // The can's window shares this one's page, and has a `graffiti` of its own with no layers.
  const isOurs = Boolean(data.graffiti?.layers);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each update is taken once, and only an update renews these keys
  useLayoutEffect(() => {
    if (isOurs) studio?.receive(data);
  }, [studio, data.graffiti, data.editorData, data.editorPatch, data.drawMask]);
  return studio && isOurs && <Desk studio={studio} data={data} />;
}
