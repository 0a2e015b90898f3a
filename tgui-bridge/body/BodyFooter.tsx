/** The footer's save and close buttons, and the overlay shown while salon work is applied. */
import { useEffect, useRef } from 'react';
import { Footer } from '../editor/Footer.js';
import { ToolButton } from '../editor/ToolButton.js';
import { ConfirmButton } from '../ui/index.js';
import { activeArea } from './activeArea.js';
import type { BodyProps } from './BodyController.js';

function salonStatus({ salonState, selfWork, recipientName: name }: BodyProps['data']) {
  if (salonState === 'awaiting approval') {
    return `Waiting for ${name} to approve it. Any edit withdraws it.`;
  }
  if (salonState === 'completed') return 'Finished.';
  return selfWork || salonState === 'applying'
    ? null
    : `To finish, stand next to ${name} with your tool in hand.`;
}

export function BodyFooter({ controller, data }: BodyProps) {
  const { client, tools } = controller;
  const isSalon = data.context === 'salon';
  const state = useRef(data.salonState);
  useEffect(() => {
    if (state.current === 'applying' && data.salonState === 'drafting') {
      client.notify('Interrupted! The drawing is as you left it.', 'bad');
    }
    state.current = data.salonState;
  });
  const isDrafting = data.salonState === 'drafting';
  const status = isSalon ? salonStatus(data) : null;
  return (
    <Footer
      client={client}
      data={data}
      saved={isSalon ? 'Draft saved for this round' : 'Saved'}
      persistent={[
        { text: isDrafting ? null : status, tone: 'good' },
        { text: activeArea({ controller, data }).lock, tone: 'average' },
        { text: data.paletteNotice, tone: 'average' },
        { text: status },
      ]}
    >
      <ConfirmButton
        className="PaintButton PaintButton--danger"
        icon="trash"
        question={isSalon ? 'Discard for good?' : 'Discard changes?'}
        onConfirm={() => {
          tools.discard();
          client.send(isSalon ? 'discardDraft' : 'discard');
        }}
      >
        {isSalon ? 'Discard draft' : 'Discard'}
      </ConfirmButton>
      {isSalon ? (
        <>
          <ToolButton
            label="Close"
            hint="The draft is kept. Use your tool to come back to it"
            icon="xmark"
            onClick={() => controller.commitAndSend('closeEditor')}
          />
          <ToolButton
            label="Finish"
            hint={data.selfWork ? 'Apply it' : 'Show it in a mirror, for approval'}
            icon="check"
            color="good"
            disabled={!isDrafting}
            onClick={() => controller.commitAndSend('finishWork')}
          />
        </>
      ) : (
        <>
          <ToolButton
            label="Save"
            hint="Save, and keep drawing"
            icon="floppy-disk"
            keys="Ctrl+S"
            onClick={() => controller.commitAndSend('saveDraft')}
          />
          <ToolButton
            label="Save and close"
            icon="check"
            color="good"
            onClick={() => controller.commitAndSend('save')}
          />
        </>
      )}
    </Footer>
  );
}

const APPLYING_TEXT = 'Applying finishing touches…';

export function ApplyingOverlay({ milliseconds = 0 }: { milliseconds: number | undefined }) {
  return (
    <div className="BodyApplying Graffiti-cover">
      <b>{APPLYING_TEXT}</b>
      <div className="BodyApplying__bar" role="progressbar" aria-label={APPLYING_TEXT}>
        <div style={{ animationDuration: `${milliseconds}ms` }} />
      </div>
      <span className="Graffiti-quiet">Moving would interrupt it.</span>
    </div>
  );
}
