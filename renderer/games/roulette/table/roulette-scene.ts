import { signal } from '@preact/signals';
import { Easing } from '@tweenjs/tween.js';
import { Container } from 'pixi.js';
import type { Sprite } from 'pixi.js';
import type { Pocket, Spot, WheelName } from '../../../../main/contract/games/roulette';
import { sumOf } from '../../../../main/contract/money';
import type {
  Bet,
  SettledBet,
  SpinView,
  TableEvent,
  TableView,
} from '../../../../main/contract/table';
import { EVENT_MS, eventMs } from '../../../../main/contract/timing';
import { Scene } from '../../../stage/scene';
import { playSound } from '../../../stage/sound';
import { centredSprite, wholeSprite } from '../../../stage/textures';
import { place, prefersStillness } from '../../../stage/timeline';
import type { Pose } from '../../../stage/timeline';
import { cheer, soundResults } from '../../../table/cheer';
import { paintRouletteTable } from '../art/felt-art';
import { seatChip } from '../art/seat-chip';
import { paintWinMarker } from '../art/wheel-art';
import { chipPose } from '../chip-poses';
import { cellsOf, WHEEL_CENTRE } from '../layout-geometry';
import { Wheel } from '../wheel';
import { CROUPIER, plateOf } from './places';

const SLIDE_MS = 420;
/** For the last turns of the ball, the wheel comes out over the first of the layout. */
const CLOSE = { from: 0.55, over: 0.25, pose: { x: 440, y: 455, scale: 1.35 } };

type SeatBet = Bet & { seat: number };

const keyOf = ({ seat, spot }: SeatBet): string => `${seat} ${spot}`;

export class RouletteScene extends Scene {
  /** The spin whose ball has come to rest. Null while it is still running. */
  readonly landed = signal<SpinView | null>(null);
  readonly isSpinning = signal(false);
  private wheel: Wheel;
  /** Moving the wheel itself would cancel its spin. */
  private readonly stand = new Container();
  private readonly marker = centredSprite('marker', paintWinMarker);
  private readonly chipLayer = new Container();
  private readonly chips = new Map<string, { sprite: Sprite; bet: SeatBet; pose: Pose }>();
  private spots = new Map<string, Spot>();

  constructor(private readonly wheelName: WheelName) {
    super();
    const felt = wholeSprite((scale) =>
      paintRouletteTable({ scale, wheel: wheelName, cells: cellsOf(wheelName) }),
    );
    this.wheel = new Wheel(wheelName);
    this.stand.position.copyFrom(WHEEL_CENTRE);
    this.stand.addChild(this.wheel);
    this.root.addChild(felt, this.chipLayer, this.marker, this.stand);
  }

  show({ seats, lastSpin }: TableView, spots: readonly Spot[]): void {
    this.spots = new Map(spots.map((spot) => [spot.id, spot]));
    const bets = seats.flatMap(
      (sitter, seat) => sitter?.bets.map((bet) => ({ ...bet, seat })) ?? [],
    );
    this.arrange(bets);
    this.landed.value = lastSpin;
    // The organiser may have changed wheels since. The last spin keeps its own until betting starts.
    const spunOn = lastSpin?.wheel ?? this.wheelName;
    this.showWheel(bets.length === 0 ? spunOn : this.wheelName);
    this.wheel.rest(lastSpin && this.wheel.kind === spunOn ? lastSpin.pocket : null);
    // As at a real table, the marker comes off when betting starts.
    this.mark(bets.length === 0 && lastSpin ? lastSpin.pocket : null, 0);
  }

  async perform(event: TableEvent): Promise<void> {
    if (this.timeline.isOver) return;
    if (event.type === 'spin') return this.spin(event.pocket);
    if (event.type === 'landing') return this.settle(event);
    if (event.type === 'round-start') {
      this.landed.value = null;
      this.showWheel(this.wheelName);
      this.mark(null, 0);
      this.arrange(event.bets);
    }
    await this.timeline.pause(eventMs(event));
  }

  private showWheel(kind: WheelName): void {
    if (kind === this.wheel.kind) return;
    this.wheel.destroy({ children: true });
    this.wheel = this.stand.addChild(new Wheel(kind));
    place(this.stand, WHEEL_CENTRE);
  }

  private async spin(pocket: Pocket): Promise<void> {
    this.isSpinning.value = true;
    await this.followBall(this.wheel.spin(pocket, this.timeline, EVENT_MS.spin));
    this.isSpinning.value = false;
    void this.wheel.whileLarge(this.timeline.move(this.stand, WHEEL_CENTRE, SLIDE_MS));
  }

  private async followBall(spin: Promise<void>): Promise<void> {
    const { timeline, stand } = this;
    if (prefersStillness()) return spin;
    await timeline.pause(EVENT_MS.spin * CLOSE.from);
    if (timeline.isOver) return;
    void timeline.move(stand, CLOSE.pose, EVENT_MS.spin * CLOSE.over, Easing.Quadratic.InOut);
    await this.wheel.whileLarge(spin);
  }

  private async settle(spin: SpinView): Promise<void> {
    this.wheel.rest(spin.pocket);
    this.landed.value = spin;
    this.mark(spin.pocket, SLIDE_MS);
    await this.timeline.pause(EVENT_MS.landing - 2 * SLIDE_MS);

    const [winners, losers] = [
      spin.bets.filter((bet) => bet.netCents > 0),
      spin.bets.filter((bet) => bet.netCents <= 0),
    ];
    const results = [...Map.groupBy(spin.bets, (bet) => bet.seat)].map(([seat, bets]) => ({
      seat,
      at: plateOf(seat),
      netCents: sumOf(bets, (bet) => bet.netCents),
      stakeCents: sumOf(bets, (bet) => bet.cents),
    }));
    soundResults(results);
    await Promise.all(losers.map((bet) => this.sweep(bet)));
    if (winners.length > 0) playSound('chips');
    for (const bet of winners) void this.pay(bet);
    cheer(this, results);
    await this.timeline.pause(SLIDE_MS);
  }

  private async sweep(bet: SettledBet): Promise<void> {
    const chip = this.take(bet);
    if (!chip) return;
    const keptCents = bet.cents + bet.netCents;
    if (keptCents > 0)
      void this.timeline.dismiss(
        this.newChip(bet.seat, keptCents, chip.pose),
        plateOf(bet.seat),
        SLIDE_MS,
      );
    await this.timeline.dismiss(chip.sprite, { ...CROUPIER, scale: 0.5 }, SLIDE_MS);
  }

  private async pay(bet: SettledBet): Promise<void> {
    const chip = this.take(bet);
    if (!chip) return;
    const winnings = this.newChip(bet.seat, bet.netCents, CROUPIER);
    await this.timeline.move(
      winnings,
      { x: chip.pose.x + 30, y: chip.pose.y - 22, scale: 0.8 },
      SLIDE_MS,
    );
    await this.timeline.pause(SLIDE_MS / 2);
    for (const sprite of [chip.sprite, winnings])
      void this.timeline.dismiss(sprite, plateOf(bet.seat), SLIDE_MS);
  }

  private take(bet: SeatBet): { sprite: Sprite; pose: Pose } | undefined {
    const chip = this.timeline.isOver ? undefined : this.chips.get(keyOf(bet));
    this.chips.delete(keyOf(bet));
    return chip;
  }

  private newChip(seat: number, cents: number, from: Pose): Sprite {
    const sprite = this.chipLayer.addChild(seatChip(seat, cents));
    place(sprite, from);
    return sprite;
  }

  private arrange(bets: readonly SeatBet[]): void {
    const wanted = new Set(bets.map(keyOf));
    for (const [key, { sprite, bet }] of this.chips) {
      if (wanted.has(key)) continue;
      this.chips.delete(key);
      void this.timeline.dismiss(sprite, plateOf(bet.seat), SLIDE_MS / 2);
    }
    for (const [id, sharers] of Map.groupBy(bets, (bet) => bet.spot)) {
      const spot = this.spots.get(id);
      if (spot)
        sharers.forEach((bet, position) => this.lay(bet, chipPose(spot, position, sharers.length)));
    }
  }

  private lay(bet: SeatBet, pose: Pose): void {
    const old = this.chips.get(keyOf(bet));
    const isSame = old?.bet.cents === bet.cents;
    if (isSame && JSON.stringify(old.pose) === JSON.stringify(pose)) return;
    if (!isSame) old?.sprite.destroy();
    const sprite = isSame
      ? old.sprite
      : this.newChip(bet.seat, bet.cents, { ...pose, y: pose.y - 24, scale: 1 });
    void this.timeline.move(sprite, pose, 180);
    this.chips.set(keyOf(bet), { sprite, bet, pose });
  }

  private mark(pocket: Pocket | null, ms: number): void {
    const cell = cellsOf(this.wheelName).find(({ id }) => id === pocket);
    this.marker.visible = cell !== undefined;
    const pose = cell ? { x: cell.x + cell.width / 2, y: cell.labelY + 50, scale: 0.85 } : CROUPIER;
    place(this.marker, { ...pose, scale: 2.4, alpha: 0 });
    void this.timeline.move(this.marker, pose, ms);
  }
}
