import { untracked } from '@preact/signals';
import { Container } from 'pixi.js';
import { CHIP_LADDER } from '../../main/contract/chips';
import { centredSprite } from '../stage/textures';
import { CHIP_THICKNESS, paintChip } from './chip-art';
import { tray } from './tray';

const TALLEST_STACK = 10;

/** The fewest chips that make the amount, as a dealer would stack them. */
function chipsFor(cents: number): number[] {
  const onTable = untracked(tray);
  const change = [50, ...CHIP_LADDER.filter((chip) => chip < onTable[0])];
  const chips: number[] = [];
  let leftCents = cents;
  for (const chip of [...change, ...onTable].reverse()) {
    for (; leftCents >= chip && chips.length < TALLEST_STACK; leftCents -= chip) chips.push(chip);
  }
  return chips;
}

export class ChipStack extends Container {
  cents = 0;

  show(cents: number): this {
    if (cents === this.cents) return this;
    this.cents = cents;
    for (const chip of this.removeChildren()) chip.destroy();
    chipsFor(cents).forEach((value, level) => {
      const chip = centredSprite(`chip ${value}`, (scale) => paintChip(value, scale));
      // Nobody stacks chips perfectly.
      chip.position.set(Math.sin(level * 2.4) * 1.2, -level * CHIP_THICKNESS);
      this.addChild(chip);
    });
    return this;
  }
}
