/** The ways out of the editor, and the salon's wait for the work to be applied. */
import { useEffect, useRef } from 'react';
import { Footer } from '../editor/Footer.js';
import { ToolButton } from '../editor/ToolButton.js';
import { ConfirmButton } from '../ui/ConfirmButton.js';
import { chosenPart } from './part.js';
import type { PartProps } from './sitting.js';

function salonStatus({ salonState, selfWork, recipientName: name }: PartProps['data']) {
  if (salonState === 'awaiting approval') {
    return `Waiting for ${name} to approve it. Any edit withdraws it.`;
  }
  if (salonState === 'completed') return 'Finished.';
  return selfWork || salonState === 'applying'
    ? null
    : `To finish, stand next to ${name} with your tool in hand.`;
}

export function Exits({ sitting, data }: PartProps) {
  const { link, easel } = sitting;
  const isSalon = data.context === 'salon';
  const state = useRef(data.salonState);
  useEffect(() => {
    if (state.current === 'applying' && data.salonState === 'drafting') {
      link.tell('Interrupted! The drawing is as you left it.', 'bad');
    }
    state.current = data.salonState;
  });
  const isDrafting = data.salonState === 'drafting';
  return (
    <Footer
      link={link}
      data={data}
      saved={isSalon ? 'Draft saved for this round' : 'Saved'}
      standing={[
        { text: isSalon && !isDrafting ? salonStatus(data) : null, tone: 'good' },
        { text: chosenPart({ sitting, data }).lock, tone: 'average' },
        { text: data.paletteNotice, tone: 'average' },
        { text: isSalon ? salonStatus(data) : null },
      ]}
    >
      <ConfirmButton
        className="PaintButton PaintButton--danger"
        icon="trash"
        question={isSalon ? 'Discard for good?' : 'Discard changes?'}
        onConfirm={() => {
          easel.discard();
          link.send(isSalon ? 'discardDraft' : 'discard');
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
            worded
            onClick={() => sitting.landAndSend('closeEditor')}
          />
          <ToolButton
            label="Finish"
            hint={data.selfWork ? 'Apply it' : 'Show it in a mirror, for approval'}
            icon="check"
            color="good"
            worded
            disabled={!isDrafting}
            onClick={() => sitting.landAndSend('finishWork')}
          />
        </>
      ) : (
        <>
          <ToolButton
            label="Save"
            hint="Save, and keep drawing"
            icon="floppy-disk"
            keys="Ctrl+S"
            worded
            onClick={() => sitting.landAndSend('saveDraft')}
          />
          <ToolButton
            label="Save and close"
            icon="check"
            color="good"
            worded
            onClick={() => sitting.landAndSend('save')}
          />
        </>
      )}
    </Footer>
  );
}

const TOUCHES = 'Applying finishing touches…';

export function Touches({ milliseconds = 0 }: { milliseconds: number | undefined }) {
  return (
    <div className="BodyTouches">
      <b>{TOUCHES}</b>
      <div className="BodyTouches__bar" role="progressbar" aria-label={TOUCHES}>
        <div style={{ animationDuration: `${milliseconds}ms` }} />
      </div>
      <span className="PaintEditor__note">Moving would interrupt it.</span>
    </div>
  );
}
