import { Container } from 'pixi.js';
import type { BlackjackView } from '../../../../main/contract/table';
import { EVENT_MS } from '../../../../main/contract/timing';
import { CARD_HEIGHT } from '../../../pieces/card-art';
import { CardSprite } from '../../../pieces/card-sprite';
import type { Face } from '../../../pieces/card-sprite';
import { middleOf } from '../../../pieces/plane';
import { place } from '../../../stage/timeline';
import type { Pose, Timeline } from '../../../stage/timeline';
import type { TablePlaces } from './table-places';

const FLIGHT_MS = 380;
const FLIP_MS = 340;
/** Short enough that the last round's cards have gone before the first new one comes. */
const SWEEP_MS = EVENT_MS['round-start'];

type Lying = Map<string, { face: Face; pose: Pose }>;

/** A card keeps its key through a split, so that it slides across rather than being dealt again. */
function cardsLying(
  felt: BlackjackView,
  hiddenSeats: ReadonlySet<number>,
  { dealerPlace, handPlaces }: TablePlaces,
): Lying {
  const lying: Lying = new Map();
  const dealerFaces: Face[] = [
    ...felt.dealer.cards,
    ...(felt.dealer.holeIsDown ? ['back' as const] : []),
  ];
  dealerPlace(dealerFaces.length).cards.forEach((pose, index) =>
    lying.set(`dealer ${index}`, { face: dealerFaces[index] ?? 'back', pose }),
  );
  for (const { seat, hands } of felt.seats) {
    const places = handPlaces(
      seat,
      hands.map(({ cards }) => cards.length),
    );
    const byAge = hands.flatMap(({ cards }, hand) =>
      cards.map((card, index) => ({ card, hand, index })),
    );
    const keys = new Map<object, string>();
    const seen = new Map<string, number>();
    for (const entry of byAge.toSorted((a, b) => Math.sign(a.index) - Math.sign(b.index))) {
      seen.set(entry.card, (seen.get(entry.card) ?? 0) + 1);
      keys.set(entry, `${seat} ${entry.card} ${seen.get(entry.card)}`);
    }
    for (const entry of byAge) {
      const pose = places[entry.hand]?.cards[entry.index];
      const face = hiddenSeats.has(seat) && entry.index < 2 ? 'back' : entry.card;
      if (pose) lying.set(keys.get(entry) ?? '', { face, pose });
    }
  }
  return lying;
}

/** A few cards leave the shoe, are riffled at `middle`, and go back. */
export async function riffle(
  timeline: Timeline,
  fromShoe: () => CardSprite,
  { x, y: middleY, scale }: Pose & { scale: number },
  shoe: Pose,
  ms: number,
): Promise<void> {
  const one = async (index: number): Promise<void> => {
    const [sprite, side, y] = [fromShoe(), index % 2 === 0 ? -1 : 1, middleY - index * 2];
    await timeline.move(
      sprite,
      { x: x + side * 110 * scale, y, scale, rotation: side * 0.3 },
      ms * 0.3,
    );
    await timeline.move(sprite, { x, y, scale }, ms * (0.1 + index * 0.035));
    await timeline.pause(ms * (0.33 - index * 0.035));
    await timeline.dismiss(sprite, shoe, ms * 0.25);
  };
  await Promise.all(Array.from({ length: 8 }, (_, index) => one(index)));
}

export class CardLayer extends Container {
  private readonly sprites = new Map<string, { sprite: CardSprite; poseKey: string }>();

  constructor(
    private readonly timeline: Timeline,
    private readonly places: TablePlaces,
  ) {
    super({ sortableChildren: true });
  }

  /** New cards come from the shoe, and those no longer there go to the discard tray. */
  arrange(felt: BlackjackView, hiddenSeats: ReadonlySet<number>, isInstant: boolean): void {
    const lying = cardsLying(felt, hiddenSeats, this.places);
    for (const [key, { sprite }] of this.sprites) {
      if (lying.has(key)) continue;
      this.sprites.delete(key);
      sprite.turnTo('back', this.timeline, SWEEP_MS / 2);
      void this.timeline.dismiss(sprite, this.places.tray, SWEEP_MS);
    }
    let depth = 0;
    for (const [key, { face, pose }] of lying) {
      const entry = this.sprites.get(key) ?? { sprite: this.fromShoe(), poseKey: '' };
      const poseKey = JSON.stringify(pose);
      entry.sprite.zIndex = ++depth;
      entry.sprite.turnTo(face, this.timeline, isInstant ? 0 : FLIP_MS);
      if (poseKey !== entry.poseKey)
        void this.timeline.move(entry.sprite, pose, isInstant ? 0 : FLIGHT_MS);
      this.sprites.set(key, { sprite: entry.sprite, poseKey });
    }
  }

  /** The dealer lifts the hole card's corner. */
  async peek(ms: number): Promise<void> {
    const sprite = this.sprites.get('dealer 1')?.sprite;
    const rest = this.places.dealerPlace(2).cards[1];
    if (!sprite || !rest) return;
    await this.timeline.move(
      sprite,
      { x: rest.x + 26, y: rest.y - 14, rotation: 0.16, scale: 1.06 * (rest.scale ?? 1) },
      ms / 2,
    );
    await this.timeline.move(sprite, rest, ms / 2);
  }

  shuffle(ms: number): Promise<void> {
    const { box } = this.places.dealerPlace(0);
    const middle = { ...middleOf(box), scale: box.height / CARD_HEIGHT };
    return riffle(this.timeline, () => this.fromShoe(), middle, this.places.shoe, ms);
  }

  private fromShoe(): CardSprite {
    const sprite = this.addChild(new CardSprite());
    place(sprite, this.places.shoe);
    return sprite;
  }
}
