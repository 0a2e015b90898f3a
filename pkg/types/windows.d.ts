export { type CrayonGraffitiData, CrayonGraffitiTabs } from './CrayonGraffitiTab.js';
export { CustomSpriteEditor, type CustomSpriteEditorData, customSpriteEditorSize, } from './CustomSpriteEditor.js';
export { CustomSpriteMirror, type CustomSpriteMirrorData } from './CustomSpriteMirror.js';
export { type GraffitiAdminData, GraffitiAdminPanel } from './GraffitiAdminPanel.js';
export { GraffitiEditor, type GraffitiEditorData, graffitiEditorSize } from './GraffitiEditor.js';
export type { Act, WindowProps } from './ui/window.js';
