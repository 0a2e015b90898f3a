import { type RefObject } from 'react';
/** A ref whose element steps with the wheel instead of scrolling, which React's own prop cannot. */
export declare function useWheel<Target extends HTMLElement>(onStep: (step: 1 | -1) => void): RefObject<Target | null>;
