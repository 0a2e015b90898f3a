import { NoticeBox } from 'tgui-core/components';
import { ToolButton } from '../editor/ToolButton.js';
import { Dialog, VIEWS } from '../ui/index.js';
import type { BodyProps } from './BodyController.js';
import { CharacterImage } from './CharacterImage.js';
import { lacksBody } from './Unavailable.js';

type Props = BodyProps & { backdrop: string | undefined };

/** Shows an imported or previous style, and asks whether it should replace the draft. */
export function CandidateDialog({ controller: { client }, data, backdrop }: Props) {
  if (!data.candidate) return null;
  const { source, previews, summary, regions, skipped } = data.candidate;
  // With no dummy to draw, the previews may never come.
  const isUnseen = lacksBody(data) && !previews;
  const cancel = () => client.send('cancelCandidate');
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
              <CharacterImage label={label} src={previews?.[id]} backdrop={backdrop} />
              <figcaption className="Graffiti-quiet">{label}</figcaption>
            </figure>
          ))}
        </div>
      )}
      {summary && <div>Base hair: {summary}</div>}
      {regions && regions.length > 0 && <div>This replaces: {regions.join(', ')}.</div>}
      {skipped && skipped.length > 0 && <NoticeBox>Skipped: {skipped.join(', ')}.</NoticeBox>}
      <div className="PaintEditor__row">
        <span className="Graffiti-quiet">It changes only your draft, and you can undo it.</span>
        <span className="PaintEditor__end" />
        <ToolButton label="Cancel" onClick={cancel} />
        <ToolButton
          label="Replace draft"
          icon="check"
          color="good"
          disabled={!previews && !isUnseen}
          onClick={() => client.send('confirmCandidate')}
        />
      </div>
    </Dialog>
  );
}
