/** Writes PNGs of the kinds that encoders rarely offer, without the product's library. */
import { crc32, deflateSync } from 'node:zlib';

/** Each Adam7 pass's first column and row, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
export const COLOR_TYPE = { grey: 0, rgb: 2, palette: 3, greyAlpha: 4, rgba: 6 };

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function packed(samples, depth) {
  if (depth === 8) return samples;
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

/** `samples(x, y)` gives a pixel's channels. Without it the file has a header and no pixels. */
export function png(width, height, samples, options = {}) {
  const { type = 'rgba', depth = 8, interlaced = false, chunks = {} } = options;
  const rows = [];
  for (const [left, top, across, down] of interlaced ? PASSES : [[0, 0, 1, 1]]) {
    for (let y = top; samples && y < height && left < width; y += down) {
      const row = [];
      for (let x = left; x < width; x += across) row.push(...samples(x, y));
      rows.push(Buffer.from([0, ...packed(row, depth)]));
    }
  }
  const header = [...word(width), ...word(height), depth, COLOR_TYPE[type], 0, 0, +interlaced];
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    ...Object.entries(chunks).map(([name, data]) => chunk(name, data)),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', []),
  ]);
}
