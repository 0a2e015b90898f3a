/** The components and helpers that every window shares. */
export { Button, type ButtonProps, Checkbox, ConfirmButton } from './Button.js';
export { CanTabs } from './CanTabs.js';
export { cycle } from './cycle.js';
export { Dialog } from './Dialog.js';
export { Empty } from './Empty.js';
export { useStable, useTimeout } from './hooks.js';
export { protocolNotice, type Versioned } from './Protocol.js';
export { SortButtons } from './SortButtons.js';
export { Tabs } from './Tabs.js';
export { TextInput } from './TextInput.js';
export { Thumbnail } from './Thumbnail.js';
export { counted, localTime, plainText } from './text.js';
export { VIEWS, viewName } from './views.js';
export type { Act, WindowProps } from './window.js';
