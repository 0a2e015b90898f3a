import type { Dir } from '../generated/wire.js';

/** A character's four views, as windows list them. */
export const VIEWS: readonly { id: Dir; label: string }[] = [
  { id: '2', label: 'Front' },
  { id: '1', label: 'Back' },
  { id: '4', label: 'Right' },
  { id: '8', label: 'Left' },
];

export function viewName(dir: Dir): string | undefined {
  return VIEWS.find(({ id }) => id === dir)?.label;
}
