import { useEffect, useState } from 'react';
import { Empty } from '../ui/Empty.js';

/** A library is static data, which tgui can hold back for a second after the tab has changed. */
const TIMEOUT_MS = 2000;

/** Stands in for a library that has not come. No server says that there is none, so time decides. */
export function NoLibrary() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, []);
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
