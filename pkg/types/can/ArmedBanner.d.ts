import type { CanState } from '../generated/wire.js';
import { type Act } from '../ui/index.js';
/** Says what the can is armed with. Its height is fixed, so that arming moves no button. */
export declare function ArmedBanner({ can, act }: {
    can: CanState;
    act: Act;
}): import("react").JSX.Element;
