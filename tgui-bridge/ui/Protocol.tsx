import type { ReactNode } from 'react';
import { NoticeBox } from 'tgui-core/components';
import { PROTOCOL } from '../generated/wire.js';

/** Part of every window's static data. */
export type Versioned = {
  /** The native library's protocol number. The DM version's server sends none. */
  graffitiProtocol?: number | null;
};

/**
 * A notice to show in place of a window that speaks another protocol than the native library, as it
 * would misread data and send bad acts. `fallback` is whatever still works, shown under the notice.
 */
export function protocolNotice(data: Versioned, fallback?: ReactNode) {
  const library = data.graffitiProtocol ?? PROTOCOL;
  if (library === PROTOCOL) return null;
  const older = library < PROTOCOL ? 'The library is older' : 'The windows are older';
  return (
    <div className="Graffiti-window">
      <div role="alert">
        <NoticeBox danger mb={0}>
          {"These windows and the server's aphelion-graffiti library are from different releases. "}
          {`${older}: the windows speak protocol ${PROTOCOL}, and the library ${library}. `}
          Please tell an admin, as both must come from one release.
        </NoticeBox>
      </div>
      {fallback && <div className="Graffiti-scroll">{fallback}</div>}
    </div>
  );
}
