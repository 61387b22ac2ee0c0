// What first start's one choice sets. The organiser can change any of it afterwards.
import type { Settings } from './settings';

export type EventKind = Settings['eventKind'];

const CLASS_FAIR = {
  eventKind: 'class' as EventKind,
  startingCents: 5000,
  lengthMinutes: 120,
  prizeCount: 2,
  blackjackMinCents: 100,
  blackjackMaxCents: 2500,
  rouletteMinCents: 100,
  rouletteMaxCents: 2500,
  rouletteInsideMaxCents: 500,
  topUps: [],
  rankTopUps: true,
  raffleTicketCents: null,
  designing: 'preparing' as Settings['designing'],
} satisfies Partial<Settings>;

/** Both kinds set the same keys, so that changing one's mind leaves nothing behind. */
export const KIND_DEFAULTS: Record<EventKind, Pick<Settings, keyof typeof CLASS_FAIR>> = {
  class: CLASS_FAIR,
  charity: {
    eventKind: 'charity',
    designing: 'off',
    startingCents: 100_000,
    lengthMinutes: 180,
    prizeCount: 3,
    blackjackMinCents: 1000,
    blackjackMaxCents: 50_000,
    rouletteMinCents: 1000,
    rouletteMaxCents: 50_000,
    rouletteInsideMaxCents: 10_000,
    topUps: [
      { giftCents: 500, cents: 50_000 },
      { giftCents: 1000, cents: 100_000 },
      { giftCents: 2000, cents: 250_000 },
    ],
    rankTopUps: true,
    raffleTicketCents: 10_000,
  },
};
