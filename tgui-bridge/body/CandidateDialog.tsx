import { NoticeBox } from 'tgui-core/components';
import { ToolButton } from '../editor/ToolButton.js';
import { Dialog, VIEWS } from '../ui/index.js';
import { CharacterImage } from './CharacterImage.js';
import type { Candidate } from './data.js';

type Props = {
  candidate: Candidate;
  tile: string | undefined;
  /** The game cannot draw the dummy, so the previews may never come. */
  hasNoBody: boolean;
  send(action: string): void;
};

/** Shows an imported or previous style, and asks whether it should replace the draft. */
export function CandidateDialog({ candidate, tile, hasNoBody, send }: Props) {
  const { source, previews, summary, regions, skipped } = candidate;
  const isUnseen = hasNoBody && !previews;
  const cancel = () => send('cancelCandidate');
  return (
    <Dialog
      title={source === 'restore' ? 'Restore the previous style?' : 'Import this style?'}
      className="BodyCandidate"
      onClose={cancel}
    >
      {isUnseen ? (
        <NoticeBox>The body cannot be shown, so there is no preview.</NoticeBox>
      ) : (
        <div className="BodyCandidate__views">
          {VIEWS.map(({ id, label }) => (
            <figure key={id}>
              <CharacterImage label={label} src={previews?.[id]} tile={tile} />
              <figcaption className="PaintEditor__note">{label}</figcaption>
            </figure>
          ))}
        </div>
      )}
      {summary && <div>Base hair: {summary}</div>}
      {regions && regions.length > 0 && <div>This replaces: {regions.join(', ')}.</div>}
      {skipped && skipped.length > 0 && <NoticeBox>Skipped: {skipped.join(', ')}.</NoticeBox>}
      <div className="PaintEditor__row">
        <span className="PaintEditor__note">It changes only your draft, and you can undo it.</span>
        <span className="PaintEditor__end" />
        <ToolButton label="Cancel" onClick={cancel} />
        <ToolButton
          label="Replace draft"
          icon="check"
          color="good"
          disabled={!previews && !isUnseen}
          onClick={() => send('confirmCandidate')}
        />
      </div>
    </Dialog>
  );
}
