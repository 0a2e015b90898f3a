/** What shows when the game cannot draw the dummy, as when a salon's recipient has gone. */
import { Section } from 'tgui-core/components';
import { ToolButton } from '../editor/ToolButton.js';
import { Empty } from '../ui/index.js';
import type { CustomSpriteEditorData } from './data.js';

export const NO_BODY =
  'The body cannot be shown just now. Your draft is safe, and Export still works.';

export function lacksBody({ resourcesReady }: Partial<CustomSpriteEditorData>): boolean {
  return !(resourcesReady ?? true);
}

export function NoPreview() {
  return (
    <Section className="BodyPreview" title="Preview" fill>
      <Empty icon="user-slash" title="No body to show" />
    </Section>
  );
}

/** Stands in for an editor that cannot open without the body's regions. */
export function Unavailable({ onExport }: { onExport(): void }) {
  return (
    <Empty icon="user-slash" title={NO_BODY}>
      <ToolButton label="Export" icon="file-export" onClick={onExport} />
    </Empty>
  );
}
