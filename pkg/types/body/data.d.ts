/** A hair or markings window's data: the server's generated types, and what the host adds. */
import type { BooleanLike } from 'tgui-core/react';
import type { EditorData } from '../editor/EditorController.js';
import type * as wire from '../generated/wire.js';
import { type Dir } from '../generated/wire.js';
/** An object from DM. An empty object arrives as `[]`, which has none of the keys either. */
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
/** The fields that the host adds. */
type HostData = {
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
    /** CSS classes. */
    hairStyleIcons: Table<string> | null;
    tryOnHats: Record<string, Hat> | null;
    regionMarkingIcons: Table<Table<string>> | null;
    markingSheetsKey: string | null;
    markingSheets: MarkingSheets | null;
    candidate: (Omit<wire.CandidateData, 'previews'> & {
        previews: Views<string> | null;
    }) | null;
};
/** The answer to the act `markingSheets`. The host sends it once, and tgui keeps it. */
export type MarkingSheets = {
    /** The answer is for the body being edited while this equals `markingSheetsKey`. */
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
    /** The species' id. */
    species: string;
    speciesName: string;
    /** The prefix of the species' CSS classes on the game's sheet of bare bodies. */
    speciesIcon: string;
};
/** Each kind of editor is sent only some of these. */
type ServerData = Omit<wire.BodyEditorData, 'candidate'> & wire.BodyEditorStaticData & wire.DraftUpdate & wire.HairData & wire.HeadHairData & wire.MarkingsData & wire.MarkingsStaticData & wire.SalonData;
export type CustomSpriteEditorData = EditorData & Partial<ServerData & HostData>;
export declare function isMarkings(data: Partial<CustomSpriteEditorData>): boolean;
/** The size for the `<Window>` around the editor. */
export declare function customSpriteEditorSize(data: Partial<CustomSpriteEditorData>): {
    width: number;
    height: number;
};
export {};
