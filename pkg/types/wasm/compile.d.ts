/**
 * Compiles an inlined module at once. tgui delivers one script and calls us while it renders, so
 * there is no file to fetch and no moment to await.
 */
export declare function compile(base64: string[]): WebAssembly.Module;
