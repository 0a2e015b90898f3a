import type { Studio } from './studio.js';
/** The toolbar's commands. On a surface, paint is neither brought in nor taken away. */
export declare function Commands({ studio, isStudio }: {
    studio: Studio;
    isStudio: boolean;
}): import("react").JSX.Element;
