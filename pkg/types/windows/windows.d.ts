export { EDITOR_SHORTCUTS } from '../editor/keys.js';
export { PROTOCOL } from '../generated/wire.js';
export type { Act, WindowProps } from '../ui/window.js';
export { type CrayonGraffitiData, CrayonGraffitiTabs } from './CrayonGraffitiTabs.js';
export { CustomSpriteEditor, type CustomSpriteEditorData, customSpriteEditorSize, } from './CustomSpriteEditor.js';
export { CustomSpriteMirror, type CustomSpriteMirrorData, customSpriteMirrorSize, } from './CustomSpriteMirror.js';
export { type GraffitiAdminData, GraffitiAdminPanel } from './GraffitiAdminPanel.js';
export { GraffitiEditor, type GraffitiEditorData, graffitiEditorSize } from './GraffitiEditor.js';
