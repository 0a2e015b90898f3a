import { useState } from 'react';
import { Empty, useTimeout } from '../ui/index.js';

/** A library is static data, which tgui can hold back for a second after the tab has changed. */
const TIMEOUT_MS = 2000;

/** Shown until the library arrives. A server never says that there is none, so a timeout decides. */
export function NoLibrary() {
  const [isLate, setLate] = useState(false);
  useTimeout(!isLate, TIMEOUT_MS, () => setLate(true));
  return (
    <div className="Graffiti-panel Graffiti-scroll">
      {isLate ? (
        <Empty icon="ban" title="Your library is unavailable">
          Stencils still work.
        </Empty>
      ) : (
        <Empty icon="hourglass-half" title="Opening your library…" />
      )}
    </div>
  );
}
