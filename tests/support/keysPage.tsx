/** A page with tgui-core's real key handling, which shows our windows and records what the game hears. */
import {
  CustomSpriteEditor,
  CustomSpriteMirror,
  EDITOR_SHORTCUTS,
  GraffitiEditor,
  type WindowProps,
} from 'aphelion-graffiti/windows';
import 'aphelion-graffiti/windows.css';
import { type ComponentType, createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { setupGlobalEvents } from 'tgui-core/events';
import { setupHotKeys } from 'tgui-core/hotkeys';

const windows = { CustomSpriteEditor, CustomSpriteMirror, GraffitiEditor };
const commands: string[] = [];
const acts: string[] = [];
const frame = document.body.appendChild(document.createElement('div'));
frame.style.cssText = 'width: 1100px; height: 700px';
const root = createRoot(frame);
let opened = 0;

/** Starts tgui's key handling, on a skin that has a macro for each of these BYOND keys. */
function start(macros: string[]): void {
  const skin = macros.flatMap((key, at) => [
    [`default.${at}.name`, `"${key}"`],
    [`default.${at}.command`, `"macro ${key}"`],
  ]);
  const command = (text: string) => commands.push(text);
  Object.assign(globalThis, { Byond: { command, winget: async () => Object.fromEntries(skin) } });
  setupGlobalEvents();
  setupHotKeys();
}

/** Opens a new window in place of the last. With no name, it only closes that. */
function show(name?: keyof typeof windows, data: object = {}): void {
  const Window = name && (windows[name] as ComponentType<WindowProps<object>>);
  const act = (action: string) => void acts.push(action);
  flushSync(() => root.render(Window && createElement(Window, { key: ++opened, data, act })));
}

Object.assign(globalThis, { start, show, commands, acts, shortcuts: EDITOR_SHORTCUTS });
