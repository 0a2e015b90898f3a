/** What the server sends a spray can's window. Names and descriptions are HTML-escaped. */
import type { CanData, CanStaticData, SavedListing } from '../generated/wire.js';

export type {
  CanState,
  LibraryListing as Library,
  SavedListing as SavedEntry,
  UnfinishedListing as UnfinishedEntry,
} from '../generated/wire.js';

/** What the saved pieces and the Unfinished piece have in common. */
export type Entry = Omit<SavedListing, 'id'>;

type Fields = CanData & CanStaticData;

/**
 * `graffiti` is missing on crayons, and on cans that take no graffiti. `graffitiLibrary` is static
 * data, so it may arrive after the tab has changed.
 */
export type CrayonGraffitiData = { [Key in keyof Fields]?: Fields[Key] | null };
