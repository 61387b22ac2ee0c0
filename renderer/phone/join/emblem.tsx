import type { VNode } from 'preact';
import { Picture } from '../../controls/picture';
import { paintCard } from '../../pieces/card-art';
import { paintChip } from '../../pieces/chip-art';
import { tray } from '../../pieces/tray';
import { TEXT_FONT } from '../../stage/theme';
import { useLate } from '../parts/late';

/** No court card, whose pictures are not fetched until there is a table. */
const CARDS = ['back', 'Th', 'As'] as const;

const loadFont = (): Promise<unknown> => document.fonts.load(`700 1em ${TEXT_FONT}`, 'A0');

/** A fan of cards and a few chips. */
export function Emblem(): VNode {
  const hasFont = useLate(loadFont) !== null;
  return (
    <div class="emblem">
      {hasFont && (
        <>
          {CARDS.map((card) => (
            <Picture key={card} class="card" zoom={1.4} paint={(scale) => paintCard(card, scale)} />
          ))}
          {tray().map((cents) => (
            <Picture key={cents} class="chip" paint={(scale) => paintChip(cents, scale)} />
          ))}
        </>
      )}
    </div>
  );
}
