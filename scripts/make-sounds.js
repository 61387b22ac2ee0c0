// Synthesises assets/sounds/. The noise is seeded, so every run writes the same files.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { root } from './setup/shell.js';

const SAMPLE_HZ = 32_000;
const TURN = Math.PI * 2;
const FOLDER = path.join(root, 'assets/sounds');

const generator = xoroshiro128plus(21);
const between = (low, high) => low + (high - low) * uniformFloat64(generator);
const hertzOf = (midiNote) => 440 * 2 ** ((midiNote - 69) / 12);

// A voice is a function from seconds to a sample, called once for each sample in order.

/** Noise through a state-variable band-pass filter whose centre may move. */
function hiss(hertzAt, damping, levelAt) {
  let [low, band] = [0, 0];
  return (seconds) => {
    const tuning = 2 * Math.sin((Math.PI * hertzAt(seconds)) / SAMPLE_HZ);
    low += tuning * band;
    band += tuning * (between(-1, 1) - low - damping * band);
    return band * levelAt(seconds);
  };
}

const struck = (decay, attack) => (seconds) =>
  Math.min(1, seconds / attack) * Math.exp(-seconds / decay);
const swell = (length) => (seconds) => Math.sin(Math.PI * Math.min(1, seconds / length)) ** 2;
const steady = (value) => () => value;

/** A struck body: partials of [ratio to the pitch, level, decay in seconds]. */
function ring(hertz, partials, attack = 0.0004) {
  return (seconds) =>
    partials.reduce(
      (sum, [ratio, level, decay]) =>
        sum + level * struck(decay, attack)(seconds) * Math.sin(TURN * hertz * ratio * seconds),
      0,
    );
}

const CLAY = [
  [1, 1, 0.009],
  [1.58, 0.7, 0.007],
  [2.31, 0.4, 0.005],
  [0.27, 0.3, 0.006],
];
const WOOD = [
  [1, 1, 0.012],
  [2.2, 0.6, 0.008],
  [3.7, 0.35, 0.005],
  [0.36, 0.6, 0.02],
];
const METAL = [
  [1, 1, 0.09],
  [1.73, 0.6, 0.06],
  [2.33, 0.4, 0.04],
];
const CHIME = [
  [1, 1, 0.22],
  [2, 0.22, 0.12],
  [4, 0.12, 0.05],
];
const MALLET = [
  [1, 1, 0.11],
  [2, 0.25, 0.07],
  [3, 0.08, 0.04],
];
const BELL = [
  [0.5, 0.3, 0.8],
  [1, 1, 0.6],
  [1.004, 0.4, 0.6],
  [1.19, 0.3, 0.4],
  [2, 0.45, 0.35],
  [3.01, 0.2, 0.2],
  [4.1, 0.1, 0.1],
];

// A part is [start in seconds, level, voice].

const snap = (start, level, hertz) => [
  start,
  level,
  hiss(steady(hertz), 0.9, struck(0.006, 0.0005)),
];
const clack = (start, level) => [
  [start, level, ring(between(2500, 3200), CLAY)],
  snap(start, level * 0.6, 4200),
];
const tune = (notes, gap, partials) =>
  notes.map((note, index) => [index * gap, 1, ring(hertzOf(note), partials, 0.004)]);
const riffle = (start) =>
  Array.from({ length: 34 }, (_, card) =>
    snap(
      start + 0.45 * (card / 34) ** 0.85 + between(0, 0.005),
      between(0.4, 1),
      between(1700, 3300),
    ),
  );

/** The rumble circles the bowl, lower and slower as the ball tires. */
function ballRoll(length) {
  const level = (seconds) => {
    const laps = 2 * seconds - (0.7 * seconds ** 2) / length;
    const ends = Math.min(1, seconds / 0.12, (length - seconds) / 0.5);
    return ends * (1 - (0.45 * seconds) / length) * (1 + 0.3 * Math.sin(TURN * laps));
  };
  const falling = (hertz) => (seconds) => hertz * (1 - (0.4 * seconds) / length);
  return [
    [0, 1, hiss(falling(420), 0.25, level)],
    [0, 0.3, hiss(falling(1500), 0.15, level)],
  ];
}

/** Each sound's length in seconds, its peak level, and its parts. */
const SOUNDS = {
  slide: [
    0.2,
    0.2,
    [[0, 1, hiss((seconds) => 3200 - 8000 * seconds, 0.9, swell(0.18))], snap(0, 0.5, 2400)],
  ],
  flip: [
    0.14,
    0.3,
    [
      [0, 0.25, hiss(steady(2000), 1, swell(0.06))],
      snap(0.05, 1, 2600),
      [0.052, 0.3, ring(170, WOOD)],
    ],
  ],
  shuffle: [
    1.35,
    0.3,
    [...riffle(0), ...riffle(0.58), [1.1, 0.6, ring(260, WOOD)], [1.22, 0.5, ring(250, WOOD)]],
  ],
  chip: [0.13, 0.35, [...clack(0, 1), ...clack(0.038, 0.4), ...clack(0.06, 0.12)]],
  chips: [
    0.45,
    0.35,
    [0, 0.05, 0.085, 0.14, 0.17, 0.225, 0.27, 0.3, 0.345].flatMap((start) =>
      clack(start, between(0.5, 1) - start),
    ),
  ],
  'ball-roll': [4.4, 0.22, ballRoll(4.4)],
  'ball-bounce': [
    0.13,
    0.38,
    [[0, 1, ring(1450, WOOD)], snap(0, 0.8, 3800), [0.034, 0.25, ring(1700, WOOD)]],
  ],
  win: [1.1, 0.36, tune([76, 79, 84], 0.09, CHIME)],
  loss: [0.65, 0.2, tune([64, 60], 0.15, MALLET)],
  push: [0.6, 0.22, tune([67, 67], 0.13, MALLET)],
  fanfare: [
    1.6,
    0.45,
    [
      ...tune([72, 76, 79, 84, 88], 0.075, CHIME),
      ...[79, 84, 91].map((note) => [0.48, 0.7, ring(hertzOf(note), CHIME, 0.004)]),
    ],
  ],
  bell: [3.2, 0.55, [0, 0.45, 0.9].map((start) => [start, 1, ring(hertzOf(79), BELL, 0.002)])],
  tap: [0.07, 0.16, [[0, 1, ring(760, WOOD, 0.001)]]],
  die: [
    0.13,
    0.32,
    [
      [0, 1, ring(620, WOOD)],
      [0, 0.5, ring(1900, CLAY)],
      [0.04, 0.35, ring(840, WOOD)],
    ],
  ],
  coin: [
    0.4,
    0.2,
    [
      [0, 1, ring(3100, METAL)],
      [0.07, 0.45, ring(3150, METAL)],
      [0.115, 0.2, ring(3200, METAL)],
    ],
  ],
  tick: [0.05, 0.15, [[0, 1, ring(1300, CLAY)]]],
  marble: [
    0.3,
    0.3,
    [0, 0.11, 0.18, 0.22].map((start, bounce) => [start, 0.5 ** bounce, ring(2300, CLAY)]),
  ],
};

function mix(length, peak, parts) {
  const samples = new Float64Array(Math.round(length * SAMPLE_HZ));
  for (const [start, level, voice] of parts) {
    const first = Math.round(start * SAMPLE_HZ);
    for (let at = first; at < samples.length; at++) {
      samples[at] += level * voice((at - first) / SAMPLE_HZ);
    }
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const fadeSamples = samples.length / 10;
  return samples.map(
    (sample, at) =>
      (sample / loudest) * peak * Math.min(1, (samples.length - 1 - at) / fadeSamples),
  );
}

/** Mono 16-bit PCM. */
function wavOf(samples) {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(SAMPLE_HZ, 24);
  wav.writeUInt32LE(SAMPLE_HZ * 2, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, at) => wav.writeInt16LE(Math.round(sample * 32767), 44 + at * 2));
  return wav;
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, recipe] of Object.entries(SOUNDS)) {
  writeFileSync(path.join(FOLDER, `${name}.wav`), wavOf(mix(...recipe)));
}
