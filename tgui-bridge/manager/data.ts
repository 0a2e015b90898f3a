/** What the server sends the Graffiti Manager. Names and the search are HTML-escaped. */
import type { ManagerData } from '../generated/wire.js';

/** One tile of paint. The halves of a two-tile piece share a `pid`. */
export type { Row as Placement, Sort } from '../generated/wire.js';

export type GraffitiAdminData = Partial<ManagerData>;
