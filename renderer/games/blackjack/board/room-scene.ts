// One hand for all, on the big screen: the room's bets in a heap, and then the cards.
import { signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { BlackjackRules } from '../../../../main/contract/games/blackjack';
import { feltLegends } from '../../../../main/contract/games/rules-text';
import type { RoomCards, RoomDraw } from '../../../../main/contract/room';
import { paintBareFelt } from '../../../pieces/backdrop-art';
import { paintPicture, placed } from '../../../pieces/brush';
import { CardSprite } from '../../../pieces/card-sprite';
import type { Face } from '../../../pieces/card-sprite';
import { ChipPile } from '../../../pieces/chip-pile';
import { Scene } from '../../../stage/scene';
import { playSound } from '../../../stage/sound';
import { ownSprite, wholeSprite } from '../../../stage/textures';
import { place } from '../../../stage/timeline';
import type { Pose } from '../../../stage/timeline';
import { drawShoe } from '../art/dealer-kit-art';
import { drawBettingCircle } from '../art/felt-art';
import { drawNarrowLegends } from '../art/legend-art';
import { riffle } from '../table/card-layer';
import { BETS, dealersFan, handFans, handsShown, LARGEST_SCALE, SHOE } from './room-places';

const FLIGHT_MS = 480;
const CIRCLE_RADIUS = 215;
const HEAP = { stacks: 19, tallest: 14, spread: 41 };
/** Each stack is set this far round from the last, as seeds are in a sunflower. */
const GOLDEN_ANGLE = 2.4;

type Lying = Map<string, { face: Face; pose: Pose }>;

/** A card is known by those before it, so it keeps its sprite when hands part or change places. */
function cardsLying(cards: RoomCards | null): Lying {
  const lying: Lying = new Map();
  if (!cards) return lying;
  const faces: Face[] = [
    ...cards.dealer.cards,
    ...(cards.dealer.holeIsDown ? ['back' as const] : []),
  ];
  dealersFan(faces.length).cards.forEach((pose, index) =>
    lying.set(`dealer ${index}`, { face: faces[index] ?? 'back', pose }),
  );
  const hands = handsShown(cards.hands);
  handFans(hands).forEach((fan, at) =>
    fan.cards.forEach((pose, index) => {
      const held = hands[at]?.cards.slice(0, index + 1) ?? [];
      let key = held.join();
      while (lying.has(key)) key += '+';
      lying.set(key, { face: held[index] ?? 'back', pose });
    }),
  );
  return lying;
}

function paintInvitation(scale: number, rules: BlackjackRules): HTMLCanvasElement {
  return paintPicture(1020, 984, scale, (brush) => {
    placed(brush, BETS.x, BETS.y, 0, () => {
      brush.scale(2.5, 2.5);
      drawBettingCircle(brush, CIRCLE_RADIUS / 2.5);
    });
    placed(brush, BETS.x, 310, 0, () => {
      brush.scale(1.5, 1.5);
      drawNarrowLegends(brush, feltLegends(rules), 470);
    });
  });
}

export class RoomHandScene extends Scene {
  /** What lies on the felt at this moment of the animation. The labels above it read this too. */
  readonly cards = signal<RoomCards | null>(null);
  private readonly betting = new Container();
  private readonly heap = new ChipPile(
    Array.from({ length: HEAP.stacks }, (_, stack) => ({
      x: Math.cos(stack * GOLDEN_ANGLE) * Math.sqrt(stack) * HEAP.spread * 0.82,
      y: Math.sin(stack * GOLDEN_ANGLE) * Math.sqrt(stack) * HEAP.spread * 0.62,
    })),
    HEAP.tallest,
  );
  private readonly layer = new Container({ sortableChildren: true });
  private readonly sprites = new Map<string, { sprite: CardSprite; face: Face; poseKey: string }>();
  private hasShown = false;

  constructor(rules: BlackjackRules) {
    super();
    const felt = wholeSprite((scale) =>
      paintBareFelt(scale, (brush) =>
        placed(brush, SHOE.x, SHOE.y, SHOE.rotation ?? 0, () => drawShoe(brush)),
      ),
    );
    place(this.heap, { ...BETS, y: BETS.y + 24, scale: 1.2 });
    this.betting.addChild(
      ownSprite((scale) => paintInvitation(scale, rules)),
      this.heap,
    );
    this.root.addChild(felt, this.betting, this.layer);
  }

  showBets(cents: number, players: number): void {
    this.heap.show(cents, players, this.timeline);
  }

  show(cards: RoomCards | null, isBetting: boolean): void {
    const ms = this.hasShown ? FLIGHT_MS : 0;
    this.hasShown = true;
    this.betting.visible ||= isBetting;
    void this.timeline
      .move(this.betting, { x: 0, y: 0, alpha: Number(isBetting) }, ms / 2)
      .then(() => this.betting.destroyed || (this.betting.visible = this.betting.alpha > 0));
    this.arrange(cards, ms);
  }

  play(draw: RoomDraw, ms: number): void {
    if (this.timeline.isOver) return;
    if (draw.type === 'shuffle') return void (ms > 0 && this.shuffle(ms));
    if (draw.type === 'peek') void this.peek(ms);
    else if (ms > 0) playSound(draw.type === 'reveal' ? 'flip' : 'slide');
    if (draw.cards) this.arrange(draw.cards, Math.min(ms, FLIGHT_MS));
  }

  private arrange(cards: RoomCards | null, ms: number): void {
    const { timeline, sprites } = this;
    // A total waits for its card to turn over.
    const label = (progress: number): void => {
      if (progress > 0.6 || !cards) this.cards.value = cards;
    };
    void timeline.run(this.cards, ms, label);
    const [lying, before] = [cardsLying(cards), [...sprites]];
    let depth = 0;
    for (const [key, { face, pose }] of lying) {
      // When the room parts ways, a card that is already out slides from its twin.
      const twin = key.startsWith('dealer')
        ? undefined
        : before.find(([other, each]) => each.face === face && !other.startsWith('dealer'))?.[1];
      const entry = sprites.get(key) ?? { sprite: this.newCard(face, twin?.sprite), poseKey: '' };
      const poseKey = JSON.stringify(pose);
      entry.sprite.zIndex = ++depth;
      entry.sprite.turnTo(face, timeline, ms);
      if (poseKey !== entry.poseKey) void timeline.move(entry.sprite, pose, ms);
      sprites.set(key, { sprite: entry.sprite, face, poseKey });
    }
    for (const [key, { sprite }] of before) {
      if (lying.has(key)) continue;
      sprites.delete(key);
      const { x, y, scale } = sprite;
      void timeline.dismiss(sprite, { x: cards ? x : x - 300, y, scale: scale.x }, ms / 2);
    }
  }

  private newCard(face: Face, twin?: CardSprite): CardSprite {
    const sprite = this.layer.addChild(new CardSprite(LARGEST_SCALE));
    place(sprite, twin ? { x: twin.x, y: twin.y, scale: twin.scale.x } : { ...SHOE, scale: 0.9 });
    if (twin) sprite.turnTo(face, this.timeline, 0);
    return sprite;
  }

  private async peek(ms: number): Promise<void> {
    const [sprite, rest] = [this.sprites.get('dealer 1')?.sprite, dealersFan(2).cards[1]];
    if (!sprite || !rest) return;
    await this.timeline.move(sprite, { ...rest, x: rest.x + 50, rotation: 0.16 }, ms * 0.4);
    await this.timeline.move(sprite, rest, ms * 0.4);
  }

  private shuffle(ms: number): void {
    playSound('shuffle');
    const middle = { x: BETS.x, y: 560, scale: 1.5 };
    void riffle(this.timeline, () => this.newCard('back'), middle, SHOE, ms);
  }
}
