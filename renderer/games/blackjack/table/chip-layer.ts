import { Container } from 'pixi.js';
import { sumOf } from '../../../../main/contract/money';
import type { BlackjackView, SeatView } from '../../../../main/contract/table';
import { ChipStack } from '../../../pieces/chip-stack';
import { place } from '../../../stage/timeline';
import type { Pose, Timeline } from '../../../stage/timeline';
import type { TablePlaces } from './table-places';

const SLIDE_MS = 300;
const PAY_MS = 420;

type Stakes = Map<string, { seat: number; cents: number; pose: Pose }>;

export const stakeKey = (seat: number, what: number | 'insurance'): string => `${seat} ${what}`;

function stakesLying(
  felt: BlackjackView,
  betting: readonly (SeatView | null)[],
  { stakePose, insurancePose }: TablePlaces,
): Stakes {
  const stakes: Stakes = new Map();
  betting.forEach((sitter, seat) => {
    const cents = sumOf(sitter?.bets ?? [], (bet) => bet.cents);
    if (cents > 0) stakes.set(stakeKey(seat, 0), { seat, cents, pose: stakePose(seat, 0, 1) });
  });
  for (const { seat, hands, insuranceCents, insuranceNetCents } of felt.seats) {
    hands.forEach(({ stakeCents: cents, result }, hand) => {
      if (!result)
        stakes.set(stakeKey(seat, hand), {
          seat,
          cents,
          pose: stakePose(seat, hand, hands.length),
        });
    });
    if (insuranceNetCents === null) {
      stakes.set(stakeKey(seat, 'insurance'), {
        seat,
        cents: insuranceCents,
        pose: insurancePose(seat),
      });
    }
  }
  return stakes;
}

export class ChipLayer extends Container {
  private readonly stacks = new Map<string, { stack: ChipStack; seat: number; pose: Pose }>();

  constructor(
    private readonly timeline: Timeline,
    private readonly places: TablePlaces,
  ) {
    super();
  }

  /** Chips come from their owner's plate, and go back to it. */
  arrange(felt: BlackjackView, betting: readonly (SeatView | null)[], isInstant: boolean): void {
    const stakes = stakesLying(felt, betting, this.places);
    for (const [key, { stack, seat }] of this.stacks) {
      if (stakes.has(key)) continue;
      this.stacks.delete(key);
      void this.timeline.dismiss(stack, this.places.plateOf(seat), SLIDE_MS);
    }
    for (const [key, { seat, cents, pose }] of stakes) {
      const old = this.stacks.get(key);
      const stack = old?.stack ?? this.newStack(cents, this.places.plateOf(seat));
      const hasGrown = cents > stack.cents;
      if (hasGrown) stack.y -= 16;
      stack.show(cents);
      if (hasGrown || JSON.stringify(pose) !== JSON.stringify(old?.pose)) {
        void this.timeline.move(stack, pose, isInstant ? 0 : SLIDE_MS);
      }
      this.stacks.set(key, { stack, seat, pose });
    }
  }

  /** Slides a stake, and any winnings, to whoever won them. */
  async settle(key: string, netCents: number): Promise<void> {
    const entry = this.stacks.get(key);
    if (!entry) return;
    this.stacks.delete(key);
    const { stack, seat, pose } = entry;
    const keptCents = stack.cents + Math.min(0, netCents);
    if (netCents < 0)
      void this.timeline.dismiss(this.newStack(-netCents, pose), this.places.rack, PAY_MS * 1.4);
    const going = [stack.show(keptCents)];
    if (netCents > 0) {
      const winnings = this.newStack(netCents, this.places.rack);
      going.push(winnings);
      await this.timeline.move(winnings, { ...pose, x: pose.x + 70 * (pose.scale ?? 1) }, PAY_MS);
    }
    await this.timeline.pause(PAY_MS / 2);
    await Promise.all(
      going.map((chips) => this.timeline.dismiss(chips, this.places.plateOf(seat), SLIDE_MS)),
    );
  }

  private newStack(cents: number, from: Pose): ChipStack {
    const stack = this.addChild(new ChipStack().show(cents));
    place(stack, from);
    return stack;
  }
}
