import { useState } from 'react';
import { NoticeBox } from 'tgui-core/components';
import type { Dir } from '../generated/wire.js';
import { ApprovalButtons, ResultButtons } from '../mirror/AnswerButtons.js';
import { Comparison } from '../mirror/Comparison.js';
import { type CustomSpriteMirrorData, hasGlass, pictureOf } from '../mirror/data.js';
import { Empty, plainText, protocolNotice, Tabs, VIEWS, type WindowProps } from '../ui/index.js';

export { type CustomSpriteMirrorData, customSpriteMirrorSize } from '../mirror/data.js';

function headline({ mode, label, artistName, restoration }: CustomSpriteMirrorData): string {
  const work = plainText(label).toLowerCase() || 'look';
  if (mode === 'result') return `Your ${work} is ${restoration ? 'restored' : 'finished'}.`;
  const artist = plainText(artistName) || 'Someone';
  return `${artist} wants to ${restoration ? 'restore your previous' : 'give you this'} ${work}.`;
}

/** The salon's mirror. It fills the content of a `<Window>` of `customSpriteMirrorSize(data)`. */
export function CustomSpriteMirror(props: WindowProps<CustomSpriteMirrorData>) {
  return protocolNotice(props.data) ?? <Mirror {...props} />;
}

function Mirror({ data, act }: WindowProps<CustomSpriteMirrorData>) {
  const { mode, changes, timeout, saveMessage } = data;
  // Every view is already here, so turning does not wait for the server.
  const [turned, setTurned] = useState<Dir | null>(null);
  const view = turned ?? data.visibleView ?? '2';
  const after = pictureOf(data.after, view);
  const failed = data.messageError || data.saveState === 'error';
  return (
    <div className="Graffiti-window GraffitiMirror">
      {typeof timeout === 'number' && (
        <progress className="GraffitiMirror__time" aria-label="Time left" value={timeout} />
      )}
      {mode && (
        <div className="Graffiti-panel GraffitiMirror__about">
          <b className="Graffiti-text">{headline(data)}</b>
          {changes && changes.length > 0 && <div>{`This changes: ${changes.join(', ')}.`}</div>}
          <div className="Graffiti-quiet">
            {mode === 'result'
              ? 'It lasts for this round, unless you save it to your character.'
              : 'Look at every side. Closing the mirror or running out of time declines.'}
          </div>
          <div className="Graffiti-quiet">
            {mode === 'result' ? 'Saving' : 'Accepting permanently saves it to your character, and'}{' '}
            keeps the style that it replaces, for you to restore.
          </div>
        </div>
      )}
      {hasGlass(data) ? (
        <>
          <Tabs
            fluid
            label="View"
            tabs={VIEWS}
            selected={view}
            onSelect={(dir) => {
              setTurned(dir);
              act('setView', { dir });
            }}
          />
          {after ? (
            <Comparison before={pictureOf(data.before, view)} after={after} />
          ) : (
            <div className="Graffiti-panel Graffiti-scroll">
              <Empty icon="hourglass-half" title="Waiting for the picture…" />
            </div>
          )}
        </>
      ) : (
        <div className="Graffiti-scroll" />
      )}
      {saveMessage && (
        <div role={failed ? 'alert' : 'status'}>
          <NoticeBox mb={0} color={failed ? 'bad' : 'good'}>
            {plainText(saveMessage)}
          </NoticeBox>
        </div>
      )}
      {mode === 'result' ? (
        <ResultButtons data={data} act={act} />
      ) : (
        <ApprovalButtons data={data} act={act} shown={after !== undefined} />
      )}
    </div>
  );
}
