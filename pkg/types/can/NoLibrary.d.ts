/** Stands in for a library that has not come. No server says that there is none, so time decides. */
export declare function NoLibrary(): import("react").JSX.Element;
