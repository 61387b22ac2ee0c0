// Many players' chips on one spot, in stacks that grow as the bets come in.
import { Container } from 'pixi.js';
import { requestFrame } from '../stage/stage';
import { place } from '../stage/timeline';
import type { Timeline } from '../stage/timeline';
import { CHIP_THICKNESS } from './chip-art';
import { ChipStack } from './chip-stack';
import type { Point } from './plane';

const DROP = { ms: 320, height: 110 };

interface Stack extends Point {
  /** In chips. */
  height: number;
}

export class ChipPile extends Container {
  private readonly stacks: Stack[];
  private readonly bets: { chips: ChipStack; stack: Stack }[] = [];

  /** `feet` are where its stacks stand, and `tallest` is how many chips high they grow. */
  constructor(
    feet: readonly Point[],
    private readonly tallest: number,
  ) {
    super({ sortableChildren: true });
    this.stacks = feet.map((foot) => ({ ...foot, height: 0 }));
  }

  /** Each player adds the chips of the average bet, until there is room for no more. */
  show(cents: number, players: number, timeline: Timeline): void {
    for (const { chips, stack } of this.bets.splice(players)) {
      stack.height -= chips.children.length;
      chips.destroy({ children: true });
      requestFrame();
    }
    while (this.bets.length < players) {
      const stack = this.nextStack();
      if (!stack) return;
      const chips = this.addChild(new ChipStack().show(Math.round(cents / players / 100) * 100));
      const rest = {
        x: stack.x + Math.sin(this.bets.length * 2.4) * 2,
        y: stack.y - stack.height * CHIP_THICKNESS,
      };
      chips.zIndex = stack.y * 100 + stack.height;
      stack.height += chips.children.length;
      this.bets.push({ chips, stack });
      place(chips, { ...rest, y: rest.y - DROP.height, alpha: 0 });
      void timeline.move(chips, rest, DROP.ms * (1 + Math.random()));
    }
  }

  /** It spreads and rises together, so that it is a heap at any size. */
  private nextStack(): Stack | undefined {
    const due = (stack: Stack): number => stack.height + this.stacks.indexOf(stack);
    return this.stacks
      .filter(({ height }) => height < this.tallest)
      .sort((a, b) => due(a) - due(b))[0];
  }
}
