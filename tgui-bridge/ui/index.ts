/** The components and helpers that every window shares. */
export { Button, type ButtonProps, Checkbox } from './Button.js';
export { CanTabs } from './CanTabs.js';
export { ConfirmButton } from './ConfirmButton.js';
export { cycle } from './cycle.js';
export { Dialog } from './Dialog.js';
export { Empty } from './Empty.js';
export { SameProtocol, type Versioned } from './Protocol.js';
export { SortButtons } from './SortButtons.js';
export { Tabs } from './Tabs.js';
export { TextInput } from './TextInput.js';
export { Thumbnail } from './Thumbnail.js';
export { counted, plainText } from './text.js';
export { localTime } from './time.js';
export { useStableAct } from './useStableAct.js';
export { VIEWS, viewName } from './views.js';
export type { Act, WindowProps } from './window.js';
