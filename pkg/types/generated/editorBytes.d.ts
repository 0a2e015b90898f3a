export declare function base64(): string[];
