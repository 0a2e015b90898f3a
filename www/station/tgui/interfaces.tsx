/** The station's equivalent of a game's `interfaces/` folder: each window, by its name. */
import {
  type CrayonGraffitiData,
  CrayonGraffitiTabs,
  CustomSpriteEditor,
  CustomSpriteMirror,
  customSpriteEditorSize,
  customSpriteMirrorSize,
  GraffitiAdminPanel,
  GraffitiEditor,
  graffitiEditorSize,
  type WindowProps,
} from 'aphelion-graffiti/windows';
import { type ComponentType, useState } from 'react';
import { NoticeBox } from 'tgui-core/components';
import { settings } from '../common/settings.js';
import type { Size } from './Frame.js';

type Interface<Data> = {
  size(data: Data): Size;
  Content: ComponentType<WindowProps<Data>>;
};

/** As with tgui's `useBackend<Data>()`, the server's data is taken on trust. */
function define<Data>(Content: Interface<Data>['Content'], size: Interface<Data>['size']) {
  return { Content, size } as unknown as Interface<object>;
}

/** An editor keeps the protocol that it opened with. */
function withProtocol<Data>(Editor: ComponentType<WindowProps<Data> & { patches: boolean }>) {
  return function Opened(props: WindowProps<Data>) {
    const [patches] = useState(settings.value.patches);
    return <Editor {...props} patches={patches} />;
  };
}

const BODY_EDITOR = define(withProtocol(CustomSpriteEditor), customSpriteEditorSize);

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
  GraffitiEditor: define(withProtocol(GraffitiEditor), graffitiEditorSize),
  CustomHairEditor: BODY_EDITOR,
  CustomFacialHairEditor: BODY_EDITOR,
  CustomMarkingsEditor: BODY_EDITOR,
  Crayon: define(Crayon, () => ({ width: 600, height: 600 })),
  GraffitiAdminPanel: define(GraffitiAdminPanel, () => ({ width: 900, height: 700 })),
  CustomSpriteMirror: define(CustomSpriteMirror, customSpriteMirrorSize),
};
