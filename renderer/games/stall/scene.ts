import { signal } from '@preact/signals';
import type { Sprite } from 'pixi.js';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { drawMs, RESULT_MS } from '../../../main/contract/games/stall-design';
import type { SettledStallBet, StallPlayView } from '../../../main/contract/games/stall-design';
import { sumOf } from '../../../main/contract/money';
import type { TableEvent } from '../../../main/contract/table';
import { eventMs } from '../../../main/contract/timing';
import { performWith, view } from '../../link/booth';
import { announcement } from '../../link/notice';
import type { Point } from '../../pieces/plane';
import { Scene } from '../../stage/scene';
import { playSound } from '../../stage/sound';
import { cheer, soundResults } from '../../table/cheer';
import { netInWords } from '../../table/net-words';
import { artOf } from './art/devices-art';
import { facesInWords, rulesShown } from './words';

export function netCentsOf(bets: SettledStallBet[]): number {
  return sumOf(bets, ({ netCents }) => netCents);
}

/** A stall's felt, on the kiosk or a phone, and how far the play on it has got. */
export class StallScene extends Scene {
  readonly play = signal<StallPlayView | null>(null);
  readonly isDrawing = signal(false);
  readonly progress = signal(1);

  constructor(
    felt: Sprite,
    private readonly placeOf: (seat: number) => Point,
    origin: Point = { x: 0, y: 0 },
  ) {
    super();
    this.root.position.copyFrom(origin);
    this.root.addChild(felt);
  }

  /** The play whose devices have come to rest. */
  get result(): StallPlayView | null {
    return this.isDrawing.value ? null : this.play.value;
  }

  async perform(event: TableEvent): Promise<void> {
    if (event.type !== 'game') return this.timeline.pause(eventMs(event));
    const play = event.detail as StallPlayView;
    await this.draw(play);
    if (this.timeline.isOver) return;
    const results = [...Map.groupBy(play.bets, ({ seat }) => seat)].map(([seat, bets]) => ({
      ...{ seat, at: this.placeOf(seat), netCents: netCentsOf(bets) },
      stakeCents: sumOf(bets, ({ cents }) => cents),
    }));
    soundResults(results);
    cheer(this, results);
    await this.timeline.pause(RESULT_MS);
  }

  private async draw(play: StallPlayView): Promise<void> {
    const { devices } = rulesShown();
    const cues = devices.flatMap((device, index) => artOf(device).cues(play.faces[index] ?? []));
    this.progress.value = 0;
    this.isDrawing.value = true;
    this.play.value = play;
    await this.timeline.run(this, drawMs(devices), (progress) => {
      const due = cues.filter(([at]) => at > this.progress.peek() && at <= progress);
      for (const sound of new Set(due.map(([, sound]) => sound))) playSound(sound);
      this.progress.value = progress;
    });
    this.isDrawing.value = false;
  }
}

/** Has the scene show the table's last play, animate its next, and tell a screen reader of each. */
export function useStallShow(scene: StallScene): void {
  const { play, seats } = view().table;
  const { devices, versionId } = rulesShown();
  const last = play?.round as StallPlayView | null;
  useLayoutEffect(
    () => void (scene.play.value = last?.versionId === versionId ? last : null),
    [scene, last],
  );
  useLayoutEffect(() => performWith((event) => scene.perform(event)), [scene]);
  const { result } = scene;
  const nets = [...Map.groupBy(result?.bets ?? [], ({ seat }) => seat)].map(
    ([seat, bets]) => `${seats[seat]?.name ?? ''}: ${netInWords(netCentsOf(bets))}.`,
  );
  const words =
    result?.versionId === versionId ? [facesInWords(devices, result.faces), ...nets].join(' ') : '';
  useEffect(() => void (announcement.value = words), [words]);
}
