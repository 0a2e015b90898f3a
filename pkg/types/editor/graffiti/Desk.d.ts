import type { GraffitiEditorData } from './data.js';
import type { Studio } from './studio.js';
/** The editor's layout. The picture's state is the studio's; only what is shown of it is kept here. */
export declare function Desk({ studio, data }: {
    studio: Studio;
    data: GraffitiEditorData;
}): import("react").JSX.Element;
