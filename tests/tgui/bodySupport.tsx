/** The hair and markings editor under test, against updates written out as the DM server sends them. */
import { fireEvent, screen } from '@testing-library/react';
import { CANVAS_ALPHABET } from 'aphelion-graffiti/canvas';
import { CustomSpriteEditor, type CustomSpriteEditorData } from 'aphelion-graffiti/windows';
import { renderEditor } from './editorSupport.js';

export const [BROWN, TAN, WHITE] = ['#6a3c1e', '#c08050', '#ffffff'];

type Pixels = Record<string, string>;

export type Overrides = Partial<Omit<CustomSpriteEditorData, 'appendages'>> & {
  /** The base layer's Front, as `'x,y': colour`. */
  pixels?: Pixels;
  /** Null for facial hair. */
  pieces?: { id?: string; name: string; zone: number; outer: 0 | 1; pixels?: Pixels }[] | null;
  brush?: string;
  width?: number;
};

export function views<Value>(value: Value, front = value) {
  return { 2: front, 1: value, 4: value, 8: value };
}

export function rows(mark: (x: number, y: number) => unknown, width = 32): string[] {
  const row = (y: number) => Array.from({ length: width }, (_, x) => mark(x, y)).join('');
  return Array.from({ length: 32 }, (_, y) => row(y));
}

function dataFor({ pixels = {}, pieces, brush = BROWN, width = 32, ...overrides }: Overrides) {
  const palette = ['#00000000', ...[BROWN, TAN].map((color) => `${color}ff`)];
  const codes = (paint: Pixels = {}) =>
    rows((x, y) => CANVAS_ALPHABET[[BROWN, TAN].indexOf(paint[`${x},${y}`]) + 1], width).join('');
  const view = overrides.visibleView ?? '2';
  const ids = (pieces ?? []).map(({ id }, at) => id ?? `a${at + 1}`);
  const appendages = (pieces ?? []).map((one, at) => [ids[at], { [view]: codes(one.pixels) }]);
  const canvas = {
    palette,
    digits: 1,
    views: views(codes(), codes(pixels)),
    appendages: appendages.length > 0 ? Object.fromEntries(appendages) : [],
  };
  return {
    context: 'preferences',
    resourcesReady: 1,
    visibleView: view,
    edited: views(0, Number(Object.keys(pixels).length > 0)),
    drawBounds: views([0, 0, width - 1, 31]),
    emissive: views(0),
    emissiveAllowed: 1,
    colorMode: 'literal',
    customTint: WHITE,
    displayTint: null,
    customPalette: [],
    availableColors: [BROWN, TAN],
    maxCustomColors: 16,
    saveRevision: 0,
    noticeRevision: 0,
    previews: views('data:,side', 'data:,front'),
    baseCopyInfo: { source: 'editor-1' },
    appendages: pieces?.map(({ name, zone, outer }, at) => ({
      ...{ id: ids[at], name, zone, outer },
      ...{ edited: views(0), emissive: views(0) },
    })),
    editorData: {
      sprite: { width, height: 32, dirs: 4, canvas },
      toolFlags: 31,
      undoStack: [],
      redoStack: [],
      serverPalette: [BROWN, TAN],
      serverSelectedColor: brush,
    },
    ...overrides,
  } as CustomSpriteEditorData;
}

function open(first: Overrides) {
  return renderEditor(first, (overrides, act) => (
    <CustomSpriteEditor data={dataFor(overrides)} act={act} patches={false} />
  ));
}

/** Every hat here takes away the top eight rows. */
function hat(label: string, strict: number) {
  const mask = Array.from({ length: 32 }, (_, y) => (y < 8 ? '00000000' : 'ffffffff'));
  return { label, strict, masks: views(mask), views: views(`data:,${strict}`) };
}

export function openHair(overrides: Overrides = {}) {
  return open({
    pieces: [],
    maxAppendages: 3,
    maxAppendageName: 20,
    tryOnHats: { fedora: hat('Fedora', 30), hood: hat('Winter hood', 94) },
    hairStyles: ['Afro', 'Bald', 'Bob', 'Long Bob'],
    hairStyle: 'Bald',
    hairColor: BROWN,
    canChangeHair: 1,
    ...overrides,
  });
}

/** In rows 10 to 19 of the middle 32 columns: the torso is 10 to 15, and the left arm 16 to 19. */
export function bodyRegions(width = 32) {
  const shift = (width - 32) / 2;
  const region = (x: number, y: number) =>
    y < 10 || y > 19 || x < 10 + shift || x > 19 + shift ? 0 : x < 16 + shift ? 1 : 2;
  const torso = rows((x, y) => Number(region(x, y) === 1), width);
  const both = rows(region, width);
  return {
    width,
    regions: { ...views(both), 4: torso },
    drawMask: { ...views(both.map((row) => row.replaceAll('2', '1'))), 4: torso },
  };
}

export function openMarkings(overrides: Overrides = {}) {
  return open({
    ...bodyRegions(),
    regionZones: ['chest', 'l_arm'],
    regionLabels: { chest: 'Torso', l_arm: 'Left arm' },
    regionMarkingChoices: { chest: ['Belly', 'Spots', 'Stripes'], l_arm: ['Sleeve'] },
    regionMarkings: { chest: [], l_arm: [] },
    regionEmissive: { chest: views(0), l_arm: views(0, 1) },
    lockedRegions: [] as never,
    maxBaseMarkings: 3,
    selectedZone: 'chest',
    focusRevision: 1,
    ...overrides,
  });
}

export const tab = (name: string) => screen.getByRole('tab', { name });
export const chooseTab = (name: string) => fireEvent.click(tab(name));
export const checkbox = (name: string) => screen.getByRole('checkbox', { name });
export const isOn = (control: HTMLElement, state = 'pressed') =>
  control.getAttribute(`aria-${state}`) === 'true';
