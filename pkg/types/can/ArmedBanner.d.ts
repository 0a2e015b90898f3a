import type { Act } from '../ui/window.js';
import type { CanState } from './data.js';
/** It keeps its height unarmed, so that arming moves no button from under the pointer. */
export declare function ArmedBanner({ can, act }: {
    can: CanState;
    act: Act;
}): import("react").JSX.Element;
