// What the five kinds of device have in common. Each is drawn afresh for any moment of a play, so
// the same code gives the animation, the result at rest and the picture in a history.
import { msg } from '@lingui/core/macro';
import type { WeightedFace } from '../../../../main/contract/games/stall';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import { disc, fill, pixelsPerUnit, placed, radial } from '../../../pieces/brush';
import type { Brush, Point } from '../../../pieces/brush';
import type { Size } from '../../../stage/size';
import type { SoundName } from '../../../stage/sound';
import { PALETTE } from '../../../stage/theme';

export interface Moment {
  /** Null before the first play. */
  faces: string[] | null;
  /** From 0 to 1, when all is at rest. */
  progress: number;
  /** The stall's. */
  colour: string;
}

export type Cue = [progress: number, sound: SoundName];

export interface DeviceArt {
  /** It is drawn about the origin, and scaled to fit its place. */
  size: Size;
  draw(brush: Brush, moment: Moment): void;
  cues(faces: string[]): Cue[];
}

/** How far along the part of a play from `start` to `end` is. */
export function phase(progress: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (progress - start) / (end - start)));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 to 1, and always the same for one play, so that things stay where they fell. */
export function scatter(faces: string[] | null, salt: number): number {
  let hash = salt * 7919 + 17;
  for (const letter of faces?.join() ?? '') hash = (hash * 31 + letter.charCodeAt(0)) % 1_000_003;
  return (Math.sin(hash) * 10_000 + 10_000) % 1;
}

/** The middles of `count` squares in centred rows. */
export function gridOf(
  count: number,
  mostAcross: number,
  pitch: number,
): { size: Size; places: Point[] } {
  const rows = Math.ceil(count / mostAcross);
  const across = Math.ceil(count / rows);
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    return { x: ((index % across) - (inRow - 1) / 2) * pitch, y: (row - (rows - 1) / 2) * pitch };
  });
  return { size: { width: across * pitch, height: rows * pitch }, places };
}

export function drawShadow(brush: Brush, { x, y }: Point, radius: number, depth = 1): void {
  placed(brush, x, y, 0, () => {
    brush.globalAlpha *= depth;
    const shade = radial(brush, radius * 0.45, radius, [
      [0, '#00000080'],
      [1, '#00000000'],
    ]);
    fill(brush, disc(radius), shade);
  });
}

/** Draws pictures about the origin, painting each only once for as long as the scale holds. */
export class Stamps {
  private readonly painted = new Map<string, HTMLCanvasElement>();
  private scale = 0;

  /** Call it before the brush is moved or squashed. */
  fit(brush: Brush): void {
    const scale = pixelsPerUnit(brush);
    if (scale !== this.scale) this.painted.clear();
    this.scale = scale;
  }

  draw(brush: Brush, key: string, paint: (scale: number) => HTMLCanvasElement): void {
    const picture = this.painted.get(key) ?? paint(this.scale);
    this.painted.set(key, picture);
    const [width, height] = [picture.width / this.scale, picture.height / this.scale];
    brush.drawImage(picture, -width / 2, -height / 2, width, height);
  }
}

export interface Dye {
  paint: string;
  /** For writing on it. */
  ink: string;
}

const light = (paint: string): Dye => ({ paint, ink: PALETTE.ink });
const dark = (paint: string): Dye => ({ paint, ink: '#ffffff' });

const NAMED_DYES: [english: string, name: Message, dye: Dye][] = [
  ['red', msg({ message: 'red', context: 'a colour' }), dark('#c62733')],
  ['blue', msg({ message: 'blue', context: 'a colour' }), dark('#2162c9')],
  ['yellow', msg({ message: 'yellow', context: 'a colour' }), light('#ffdd3c')],
  ['green', msg({ message: 'green', context: 'a colour' }), light('#58cf6b')],
  ['purple', msg({ message: 'purple', context: 'a colour' }), dark('#7b3fc4')],
  ['orange', msg({ message: 'orange', context: 'a colour' }), light('#ff922e')],
  ['white', msg({ message: 'white', context: 'a colour' }), light('#f8f4e8')],
  ['pink', msg({ message: 'pink', context: 'a colour' }), light('#ff8fc2')],
  ['black', msg({ message: 'black', context: 'a colour' }), dark('#23232b')],
  ['brown', msg({ message: 'brown', context: 'a colour' }), dark('#7d4a24')],
  ['silver', msg({ message: 'silver', context: 'a colour' }), light('#c5ccd4')],
  ['gold', msg({ message: 'gold', context: 'a colour' }), light('#ecbc3a')],
];

/** A label that names a colour has that colour. The rest take those that are left. */
export function dyesOf(faces: WeightedFace[]): Dye[] {
  const named = faces.map(({ label }) => {
    const word = label.trim().toLowerCase();
    return NAMED_DYES.find(([english, name]) =>
      [english, say(name).toLowerCase()].includes(word),
    )?.[2];
  });
  const all = NAMED_DYES.map(([, , dye]) => dye);
  const spare = all.filter((dye) => !named.includes(dye));
  const left = spare.length > 1 ? spare : all;
  return named.map((dye, index) => dye ?? left[index % left.length]!);
}
