import { expect, test } from 'bun:test';
import { screen } from '@testing-library/react';
import {
  type CrayonGraffitiData,
  CrayonGraffitiTabs,
  CustomSpriteEditor,
  CustomSpriteMirror,
  GraffitiAdminPanel,
  GraffitiEditor,
  PROTOCOL,
  type WindowProps,
} from 'aphelion-graffiti/windows';
import type { ReactNode } from 'react';
import updates from '../data/editor-updates.json';
import { renderWindow } from './renderWindow.js';

function Can(props: WindowProps<CrayonGraffitiData>) {
  return <CrayonGraffitiTabs {...props}>The stencils</CrayonGraffitiTabs>;
}

/** Each with data, and some text that it shows when it works. */
const WINDOWS = [
  ['the graffiti editor', GraffitiEditor, updates[0], 'Export PNG'],
  ['the hair editor', CustomSpriteEditor, {}, 'Opening the editor…'],
  ['the mirror', CustomSpriteMirror, { mode: 'approval' }, 'Decline'],
  ['the manager', GraffitiAdminPanel, {}, 'Refresh'],
  ['the can', Can, { graffiti: { tab: 'graffiti' } }, 'Custom Graffiti'],
] as unknown as [string, (props: WindowProps<object>) => ReactNode, object, string][];

test.each(WINDOWS)('%s says which side is older, and sends nothing', (_, Window, data, text) => {
  const window = renderWindow(Window, { ...data, graffitiProtocol: PROTOCOL + 1 });
  expect(screen.getByRole('alert').textContent).toMatch(
    /different releases. The windows are older/,
  );
  window.update({ graffitiProtocol: PROTOCOL - 1 });
  expect(screen.getByRole('alert').textContent).toMatch(/different releases. The library is older/);
  expect(screen.queryByText(text)).toBeNull();
  window.unmount();
  expect(window.sent()).toEqual([]);
});

test.each(WINDOWS)('%s works with its own number, and with none', (_, Window, data, text) => {
  const window = renderWindow(Window, data);
  screen.getByText(text);
  window.update({ graffitiProtocol: PROTOCOL });
  screen.getByText(text);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the can keeps its stencils, whichever tab the server has', () => {
  renderWindow(Can, {
    graffiti: { tab: 'graffiti' },
    graffitiProtocol: PROTOCOL + 1,
  } as CrayonGraffitiData);
  screen.getByText('The stencils');
});
