/** Each window by the name that the station opens it under, as a game's `interfaces/` folder. */
import {
  type CrayonGraffitiData,
  CrayonGraffitiTabs,
  CustomSpriteMirror,
  GraffitiAdminPanel,
  GraffitiEditor,
  type GraffitiEditorData,
  graffitiEditorSize,
  type WindowProps,
} from 'aphelion-graffiti/windows';
import { type ComponentType, useState } from 'react';
import { NoticeBox } from 'tgui-core/components';
import { settings } from '../settings.js';
import type { Size } from './Frame.js';

type Interface<Data> = {
  size(data: Data): Size;
  Content: ComponentType<WindowProps<Data>>;
};

/** As with tgui's `useBackend<Data>()`, the server's data is taken on trust. */
function define<Data>(Content: Interface<Data>['Content'], size: Interface<Data>['size']) {
  return { Content, size } as unknown as Interface<object>;
}

function Editor(props: WindowProps<GraffitiEditorData>) {
  // An editor keeps the protocol that it opened with.
  const [patches] = useState(settings.value.patches);
  return <GraffitiEditor {...props} patches={patches} />;
}

function Crayon(props: WindowProps<CrayonGraffitiData>) {
  return (
    <CrayonGraffitiTabs {...props}>
      <NoticeBox info>
        The game's own stencils go here. Your pieces are on the Custom Graffiti tab.
      </NoticeBox>
    </CrayonGraffitiTabs>
  );
}

export const INTERFACES: Record<string, Interface<object>> = {
  GraffitiEditor: define(Editor, graffitiEditorSize),
  Crayon: define(Crayon, () => ({ width: 600, height: 600 })),
  GraffitiAdminPanel: define(GraffitiAdminPanel, () => ({ width: 900, height: 700 })),
  CustomSpriteMirror: define(CustomSpriteMirror, () => ({ width: 520, height: 640 })),
};
