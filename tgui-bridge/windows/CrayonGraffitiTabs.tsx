import type { ReactNode } from 'react';
import { ArmedBanner } from '../can/ArmedBanner.js';
import type { CrayonGraffitiData as CanData } from '../can/data.js';
import { LibraryPage } from '../can/LibraryPage.js';
import { NoLibrary } from '../can/NoLibrary.js';
import { CanTabs, SameProtocol, type Versioned, type WindowProps } from '../ui/index.js';

export type CrayonGraffitiData = CanData & Versioned;

type Props = WindowProps<CrayonGraffitiData> & {
  /** The game's own stencil page. It shows under Stencils, and alone if there is no graffiti. */
  children?: ReactNode;
};

/** The contents of the Crayon window, 600 by 600. */
export function CrayonGraffitiTabs(props: Props): ReactNode {
  return (
    <SameProtocol data={props.data} fallback={props.children}>
      <Can {...props} />
    </SameProtocol>
  );
}

function Can({ data, act, children }: Props): ReactNode {
  const { graffiti: can, graffitiLibrary: library } = data;
  if (!can) return children;
  return (
    <div className="Graffiti-window GraffitiCan">
      <CanTabs selected={can.tab} onSelect={(tab) => act('graffitiTab', { tab })} />
      {(can.armed || can.tab === 'graffiti') && <ArmedBanner can={can} act={act} />}
      {can.tab !== 'graffiti' ? (
        <div className="Graffiti-scroll">{children}</div>
      ) : library ? (
        <LibraryPage can={can} library={library} act={act} />
      ) : (
        <NoLibrary />
      )}
    </div>
  );
}
