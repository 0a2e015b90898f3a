export type { Act, WindowProps } from './ui/window.js';
