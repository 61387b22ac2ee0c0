import { WHEELS } from '../../../main/contract/games/roulette';
import { view } from '../../link/booth';
import { place } from '../../stage/timeline';
import type { Show } from '../game-screen';
import { Wheel } from './wheel';
import { pocketInWords } from './words';

/** For its looks: no round is played, and nobody wins anything. */
export async function spinForShow({ layer, timeline, centre }: Show): Promise<string> {
  const wheelName = view().table.rules.roulette.wheel;
  const pockets = WHEELS[wheelName];
  const pocket = pockets[Math.floor(Math.random() * pockets.length)] ?? '0';
  const wheel = layer.addChild(new Wheel(wheelName));
  place(wheel, { ...centre, scale: 0.78 });
  place(layer, { x: 0, y: 0, alpha: 0 });
  void timeline.move(layer, { x: 0, y: 0 }, 500);
  await wheel.spin(pocket, timeline, 6500, true);
  return pocketInWords(pocket);
}
