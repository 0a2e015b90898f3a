/**
 * A server's escaped text as the player typed it, to be shown as text and never as HTML. tgui's
 * `decodeHtmlEntities` will not do: it decodes `&amp;#39;` twice.
 */
export declare function plainText(escaped: string | null | undefined): string;
export declare function counted(count: number, noun: string): string;
/** Unix seconds as the local `YYYY-MM-DD` and `HH:MM`. Files may hold any text for a time. */
export declare function localTime(seconds: string): {
    day: string;
    clock: string;
} | null;
