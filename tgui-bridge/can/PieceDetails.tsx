import { Icon } from 'tgui-core/components';
import type { SavedListing } from '../generated/wire.js';
import { GRAFFITI_WIDE_WIDTH } from '../generated/wire.js';
import { counted, localTime } from '../ui/index.js';

export function PieceDetails({ entry }: { entry: Omit<SavedListing, 'id'> }) {
  const created = localTime(entry.created);
  return (
    <div className="GraffitiCan__facts Graffiti-quiet">
      {created && <span>{created.day}</span>}
      <span>{counted(entry.layers, 'layer')}</span>
      {entry.width === GRAFFITI_WIDE_WIDTH && <span>Two tiles</span>}
      {Boolean(entry.glow) && (
        <span className="GraffitiCan__glow">
          <Icon name="lightbulb" /> Glows
        </span>
      )}
    </div>
  );
}
