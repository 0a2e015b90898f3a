import { Button, type WindowProps } from '../ui/index.js';
import type { CustomSpriteMirrorData } from './data.js';

type Props = WindowProps<CustomSpriteMirrorData>;

/** Accepting and exporting are disabled until the design is `shown`. */
export function ApprovalButtons({ data: { token }, act, shown }: Props & { shown: boolean }) {
  const answer = (action: string) => ({
    disabled: !token || !shown,
    onClick: () => act(action, { token }),
  });
  return (
    <div className="GraffitiMirror__choices">
      <Button icon="check" color="good" {...answer('accept')}>
        Accept for this round
      </Button>
      <Button icon="floppy-disk" color="good" {...answer('acceptPermanent')}>
        Accept permanently
      </Button>
      <Button icon="download" {...answer('export')}>
        Export
      </Button>
      <Button icon="xmark" color="bad" onClick={() => act('decline')}>
        Decline
      </Button>
    </div>
  );
}

export function ResultButtons({ data: { canSave, saveState }, act }: Props) {
  return (
    <div className="GraffitiMirror__choices">
      <Button
        icon="floppy-disk"
        color="good"
        disabled={!canSave || saveState === 'saved'}
        onClick={() => act('save')}
      >
        Save for future rounds
      </Button>
      <Button icon="check" onClick={() => act('close')}>
        Done
      </Button>
    </div>
  );
}
