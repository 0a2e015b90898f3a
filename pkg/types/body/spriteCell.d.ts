/** Whether its cell of the sheet is wholly clear. False if that cannot be told. */
export declare function isBlankCell(element: Element): Promise<boolean>;
