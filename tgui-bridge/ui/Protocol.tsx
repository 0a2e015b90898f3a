/** What a window shows when it and the native library speak different protocols. */
import type { ReactNode } from 'react';
import { NoticeBox } from 'tgui-core/components';
import { PROTOCOL } from '../generated/wire.js';

/** Part of every window's static data. */
export type Versioned = {
  /** The native library's protocol number. The DM version's server sends none. */
  graffitiProtocol?: number | null;
};

type Props = {
  data: Versioned;
  /** Shown under the notice: whatever still works without the native library. */
  fallback?: ReactNode;
  children: ReactNode;
};

/** Renders `children` only if the protocols match, so that they never misread data or send bad acts. */
export function SameProtocol({ data, fallback, children }: Props): ReactNode {
  const library = data.graffitiProtocol ?? PROTOCOL;
  if (library === PROTOCOL) return children;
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
