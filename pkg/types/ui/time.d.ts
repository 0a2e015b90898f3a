/** Unix seconds as the local `YYYY-MM-DD` and `HH:MM`. Files may hold any text for a time. */
export declare function localTime(seconds: string): {
    day: string;
    clock: string;
} | null;
