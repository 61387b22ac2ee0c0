// The sound effects. Nothing is fetched or heard, howler included, until `setVolume` is called.
import type { Howl } from 'howler';

/** How far each sound's pitch may wander. Tunes stay in key; cards and chips never repeat. */
const PITCH_SPREAD = {
  slide: 0.12,
  flip: 0.12,
  shuffle: 0.04,
  chip: 0.08,
  chips: 0.06,
  'ball-roll': 0.02,
  'ball-bounce': 0.12,
  win: 0,
  loss: 0,
  push: 0,
  fanfare: 0,
  bell: 0,
  tap: 0.05,
  die: 0.14,
  coin: 0.1,
  tick: 0.04,
  marble: 0.1,
} as const;

export type SoundName = keyof typeof PITCH_SPREAD;
export const SOUND_NAMES = Object.keys(PITCH_SPREAD) as SoundName[];

const URLS = import.meta.glob<string>('../../assets/sounds/*.wav', {
  eager: true,
  query: '?url',
  import: 'default',
});
const FADE_MS = 90;

let howls: Map<string, Howl> | undefined;
const latestIds = new Map<SoundName, number>();

/** Loads every sound at the first call, so that none is late when its turn comes. */
async function loadSounds(): Promise<typeof Howler> {
  const { Howl, Howler } = await import('howler');
  // A suspended audio context does not always wake again.
  Howler.autoSuspend = false;
  howls ??= new Map(
    Object.entries(URLS).map(([file, url]) => [
      file.slice(file.lastIndexOf('/') + 1, -'.wav'.length),
      new Howl({ src: [url], format: ['wav'] }),
    ]),
  );
  return Howler;
}

export function playSound(name: SoundName): void {
  const howl = howls?.get(name);
  // Howler would queue the sound and play it late, which is worse than silence.
  if (howl?.state() !== 'loaded') return;
  const id = howl.play();
  howl.rate(1 + (Math.random() * 2 - 1) * PITCH_SPREAD[name], id);
  howl.volume(0.85 + Math.random() * 0.15, id);
  latestIds.set(name, id);
}

/** Fades out the latest playing of the sound; a sudden cut would click. */
export function stopSound(name: SoundName): void {
  const [howl, id] = [howls?.get(name), latestIds.get(name)];
  if (!howl || id === undefined || !howl.playing(id)) return;
  howl.fade(howl.volume(id) as number, 0, FADE_MS, id);
  setTimeout(() => howl.stop(id), FADE_MS);
}

/** The first call starts the sounds loading. */
export function setVolume(volume: number, muted: boolean): void {
  void loadSounds().then((all) => all.volume(Math.min(1, Math.max(0, volume))).mute(muted));
}
