// Many players' chips on one spot, in stacks that grow as the bets come in.
import { Container } from 'pixi.js';
import { sumOf } from '../../main/contract/money';
import { must } from '../../main/contract/refusal';
import { requestFrame } from '../stage/stage';
import { place } from '../stage/timeline';
import type { Timeline } from '../stage/timeline';
import { CHIP_THICKNESS } from './chip-art';
import { ChipStack } from './chip-stack';
import type { Point } from './plane';

const UNEVEN = [1.4, 0.2, 0.5, 2.4, 0.5];
const DROP = { ms: 320, height: 110 };

interface Stack extends Point {
  /** In chips. */
  height: number;
}

export class ChipPile extends Container {
  private readonly stacks: Stack[];
  private readonly lots: { chips: ChipStack; stack: Stack }[] = [];
  private players = 0;

  /** `feet` are where its stacks stand, and `tallest` is how many chips high they grow. */
  constructor(
    feet: readonly Point[],
    private readonly tallest: number,
  ) {
    super({ sortableChildren: true });
    this.stacks = feet.map((foot) => ({ ...foot, height: 0 }));
  }

  /** Lays whatever has been added since, in a lot for each new player, until there is no room. */
  show(cents: number, players: number, timeline: Timeline): void {
    while (this.laidCents > cents) this.takeLast();
    for (let lots = Math.max(1, players - this.players); lots > 0; lots--) {
      const leftCents = cents - this.laidCents;
      // Only the total is known, so lots of several sizes stand for the players' own.
      const share = (leftCents / lots) * (UNEVEN[lots % UNEVEN.length] ?? 1);
      const lotCents = Math.min(leftCents, Math.ceil(share / 100) * 100);
      this.lay(lots === 1 ? leftCents : lotCents, timeline);
    }
    this.players = players;
  }

  private get laidCents(): number {
    return sumOf(this.lots, ({ chips }) => chips.cents);
  }

  private lay(cents: number, timeline: Timeline): void {
    const stack = this.nextStack();
    if (!stack || cents === 0) return;
    const chips = this.addChild(new ChipStack().show(cents));
    for (const extra of chips.children.slice(this.tallest - stack.height)) extra.destroy();
    // With the largest on top, the pile's colours tell of its worth.
    chips.children
      .toReversed()
      .forEach((chip, level) => (chips.addChild(chip).y = -level * CHIP_THICKNESS));
    const rest = {
      x: stack.x + Math.sin(this.lots.length * 2.4) * 2,
      y: stack.y - stack.height * CHIP_THICKNESS,
    };
    chips.zIndex = stack.y * 100 + stack.height;
    stack.height += chips.children.length;
    this.lots.push({ chips, stack });
    place(chips, { ...rest, y: rest.y - DROP.height, alpha: 0 });
    void timeline.move(chips, rest, DROP.ms * (1 + Math.random()));
  }

  private takeLast(): void {
    const { chips, stack } = must(this.lots.pop(), 'lot of chips');
    stack.height -= chips.children.length;
    chips.destroy({ children: true });
    requestFrame();
  }

  /** It spreads and rises together, so that it is a heap at any size. */
  private nextStack(): Stack | undefined {
    const due = (stack: Stack): number => stack.height + this.stacks.indexOf(stack);
    return this.stacks
      .filter(({ height }) => height < this.tallest)
      .sort((a, b) => due(a) - due(b))[0];
  }
}
