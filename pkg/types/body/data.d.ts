/** What the server sends the editor, as far as the window reads it. The workspace reads the picture. */
import type { BooleanLike } from 'tgui-core/react';
import type { EditorData } from '../editor/data.js';
import { type Dir } from '../generated/wire.js';
import type { Box } from '../workspace.js';
/** An empty one arrives as `[]`, which has none of its keys either. */
type Table<Value, Key extends string = string> = Partial<Record<Key, Value>>;
export type Views<Value> = Table<Value | null, Dir>;
export type Hat = {
    label: string;
    /** The kinds of hat that it stands for. */
    group?: string;
    /** The bits of the zones that it covers. */
    strict: number;
    /** Rows of hex digits, in which a set bit keeps the hair. */
    masks: Views<string[]>;
    views: Views<string>;
};
export type Candidate = {
    source: 'import' | 'restore';
    previews: Views<string> | null;
    summary: string | null;
    regions?: string[];
    skipped?: string[];
};
type Pictures = {
    backgrounds: {
        name: string;
        url: string;
    }[];
    defaultBackground: string | null;
    guides: Views<string> | null;
    previews: Views<string> | null;
    /** Null while the lights are on. */
    glows: Views<string> | null;
    bloom: number | null;
    /** `0` is clear; any other mark is a place in `coverParts`, from 1, in base 36. */
    coverMask: Views<string[]> | null;
    coverParts: string[] | null;
    coverWorn: BooleanLike[] | null;
    canHideParts: BooleanLike;
    hideParts: BooleanLike;
    canHideUnderwear: BooleanLike;
    hideUnderwear: BooleanLike;
};
type Drawing = {
    context: 'preferences' | 'salon';
    resourcesReady: BooleanLike;
    edited: Views<BooleanLike>;
    drawBounds: Views<Box> | null;
    drawMask: Views<string[]> | null;
    lockedDirections: Dir[] | null;
    visibleView: Dir;
    colorMode: 'literal' | 'tint' | 'hair' | 'mutant';
    customTint: string;
    /** What Custom colours are multiplied by. */
    displayTint: string | null;
    availableColors: string[];
    emissiveAllowed: BooleanLike;
    canRestorePrevious: BooleanLike;
    candidate: Candidate | null;
    baseCopyInfo: Partial<Placing> | null;
    baseCopyResult: ({
        request: number;
        error?: BooleanLike;
    } & Partial<Placing>) | null;
};
type Hair = {
    emissive: Views<BooleanLike>;
    hairStyles: string[];
    /** CSS classes. */
    hairStyleIcons: Table<string> | null;
    hairStyle: string;
    hairColor: string;
    canChangeHair: BooleanLike;
    hasGradient: BooleanLike;
    showGradient: BooleanLike;
    /** Facial hair has none of the rest. */
    appendages: {
        id: string;
        edited: Views<BooleanLike>;
        emissive: Views<BooleanLike>;
    }[] | null;
    maxAppendages: number;
    maxAppendageName: number;
    tryOnHats: Record<string, Hat> | null;
    tryOn: string | null;
};
/** `index` counts from 1. A `locked` marking's colour cannot be chosen. */
export type BaseMarking = {
    index: number;
    name: string;
    color: string;
    locked: BooleanLike;
};
/** The answer to the act `markingSheets`. The server sends it once, and tgui keeps it. */
export type MarkingSheets = {
    /** It is for the body being edited while this equals `markingSheetsKey`. */
    key: string;
    info: Table<{
        color_mode: string;
        exclusion_group: string | null;
        /** Species ids, joined by commas. Null suits every species. */
        recommended_species: string | null;
    }>;
    /** The starting colour of each marking that follows no mutant colour. */
    defaults: Table<string>;
    /** The body's three mutant colours. */
    fur: string[];
    /** Its id. */
    species: string;
    speciesName: string;
    /** What its classes on the game's sheet of bare bodies start with. */
    speciesIcon: string;
};
type Markings = {
    /** `0` is no region; any other digit is a place in `regionZones`, from 1. */
    regions: Views<string[]> | null;
    regionZones: string[];
    regionLabels: Table<string>;
    regionMarkingChoices: Table<string[]>;
    regionMarkingIcons: Table<Table<string>> | null;
    maxBaseMarkings: number;
    selectedZone: string | null;
    focusRevision: number;
    regionEmissive: Table<Views<BooleanLike>> | null;
    /** The reason for each lock. */
    lockedRegions: Table<string> | null;
    regionMarkings: Table<BaseMarking[]>;
    markingSheetsKey: string | null;
    markingSheets: MarkingSheets | null;
    paletteNotice: string | null;
};
type Salon = {
    recipientName: string;
    selfWork: BooleanLike;
    salonState: 'drafting' | 'awaiting approval' | 'applying' | 'completed';
    /** Milliseconds. */
    applyDuration: number;
};
/** How far right and up a canvas of `height` rows is drawn on the body, as a hairstyle lifts it. */
export type Placing = {
    origin: [number, number];
    height: number;
};
export type CustomSpriteEditorData = EditorData & Partial<Pictures & Drawing & Hair & Markings & Salon>;
type Early = Partial<CustomSpriteEditorData>;
export declare function isMarkings(data: Early): boolean;
/** The size for the `<Window>` around the editor. */
export declare function customSpriteEditorSize(data: Early): {
    width: number;
    height: number;
};
export {};
