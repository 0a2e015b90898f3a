import type { ReactNode } from 'react';
import { ArmedBanner } from '../can/ArmedBanner.js';
import { LibraryPage } from '../can/LibraryPage.js';
import { NoLibrary } from '../can/NoLibrary.js';
import type { CanData, CanStaticData } from '../generated/wire.js';
import { CanTabs, protocolNotice, type Versioned, type WindowProps } from '../ui/index.js';

type Fields = CanData & CanStaticData;

/**
 * What the server sends a spray can's window. Names and descriptions are HTML-escaped. `graffiti`
 * is missing on crayons, and on cans that take no graffiti.
 */
export type CrayonGraffitiData = { [Key in keyof Fields]?: Fields[Key] | null } & Versioned;

type Props = WindowProps<CrayonGraffitiData> & {
  /** The game's own stencil page. It shows under Stencils, and alone if there is no graffiti. */
  children?: ReactNode;
};

/** The contents of the Crayon window, 600 by 600. */
export function CrayonGraffitiTabs(props: Props): ReactNode {
  return protocolNotice(props.data, props.children) ?? <Can {...props} />;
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
