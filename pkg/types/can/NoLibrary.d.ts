/** Shown until the library arrives. A server never says that there is none, so a timeout decides. */
export declare function NoLibrary(): import("react").JSX.Element;
