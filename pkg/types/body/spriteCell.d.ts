/** Whether the element's cell is wholly transparent. False if the sheet cannot be read. */
export declare function isBlankCell(element: Element): Promise<boolean>;
