// One spin for all, on the big screen: the room's chips on the layout, and then the wheel close up.
import { Easing } from '@tweenjs/tween.js';
import { Container } from 'pixi.js';
import type { Pocket, Spot, WheelName } from '../../../../main/contract/games/roulette';
import type { RoomDraw, RoomStage } from '../../../../main/contract/room';
import { paintBareFelt } from '../../../pieces/backdrop-art';
import { paintPicture } from '../../../pieces/brush';
import { ChipPile } from '../../../pieces/chip-pile';
import { TURN } from '../../../pieces/plane';
import { ROOM_FELT } from '../../../shared/room/shown-room';
import { Scene } from '../../../stage/scene';
import { playSound } from '../../../stage/sound';
import { ownSprite, wholeSprite } from '../../../stage/textures';
import { place, prefersStillness } from '../../../stage/timeline';
import type { Pose } from '../../../stage/timeline';
import { drawCells } from '../art/felt-art';
import { spinPose } from '../ball-path';
import { cellsOf, LAYOUT_BOX } from '../layout-geometry';
import { Wheel } from '../wheel';
import { LAYOUT_POSE, pilePlace, RESULT_POSE } from './room-places';

const RESTING: Pose = { x: 1700, y: 345, scale: 0.5 };
const WHOLE: Pose = { x: 960, y: ROOM_FELT.middleY, scale: 1.36 };
const HEAD: Pose = { ...WHOLE, scale: 1.85 };
const POCKETS: Pose = { x: 960, y: ROOM_FELT.middleY + 590, scale: 3.6 };
/** How many times larger than usual the close wheel is painted. */
const DETAIL = 3;
const SLIDE_MS = 700;
/** The shares of a spin's time for bringing the wheel in, and for the ball. It then lies still. */
const [ARRIVAL, RUN] = [0.09, 0.84];
/** How far from twelve o'clock the ball may come to rest, in radians. */
const WANDER = 0.3;

export class RoomSpinScene extends Scene {
  private readonly table = new Container();
  private readonly layout = new Container();
  private readonly piles = new Map<string, ChipPile>();
  private readonly small: Wheel;
  private readonly close: Wheel;
  /** Moving the wheel itself would cancel its spin. */
  private readonly stand = new Container({ visible: false });
  private startAngle = 0;
  /** Counts changes of shot, so that a spin that was cut short gives up. */
  private shots = 0;

  constructor(private readonly kind: WheelName) {
    super();
    const { x, y, width, height } = LAYOUT_BOX;
    const print = ownSprite((scale) =>
      paintPicture(width + 8, height + 8, scale * LAYOUT_POSE.scale, (brush) => {
        brush.translate(4 - x, 4 - y);
        drawCells(brush, kind, cellsOf(kind));
      }),
    );
    place(print, { x: x - 4, y: y - 4, scale: 1 / LAYOUT_POSE.scale });
    place(this.layout, LAYOUT_POSE);
    this.layout.addChild(print);
    [this.small, this.close] = [new Wheel(kind), new Wheel(kind, DETAIL)];
    place(this.small, RESTING);
    this.table.addChild(this.layout, this.small);
    this.stand.addChild(this.close);
    this.root.addChild(wholeSprite(paintBareFelt), this.table, this.stand);
  }

  showChips(chips: RoomStage['chips'], spots: readonly Spot[]): void {
    const bySpot = new Map(chips.map((chip) => [chip.spot, chip]));
    for (const spot of spots) {
      const laid = bySpot.get(spot.id);
      const pile = this.piles.get(spot.id) ?? (laid && this.newPile(spot));
      pile?.show(laid?.cents ?? 0, laid?.players ?? 0, this.timeline);
    }
  }

  showLayout(lastPocket: Pocket | null): void {
    this.cut();
    this.small.rest(lastPocket);
    this.stand.visible = false;
    this.table.visible = true;
    void this.timeline.move(this.table, { x: 0, y: 0 }, SLIDE_MS / 2);
  }

  showResult(pocket: Pocket): void {
    const wasClose = this.stand.visible;
    if (!wasClose) this.aimAt(pocket);
    this.cut();
    this.close.rest(null);
    this.close.rest(pocket, this.startAngle);
    void this.timeline.run(this.table, 0, () => (this.table.visible = false));
    this.stand.visible = true;
    const ms = wasClose ? SLIDE_MS : 0;
    void this.close.whileLarge(this.timeline.move(this.stand, RESULT_POSE, ms, Easing.Cubic.InOut));
  }

  play(draw: RoomDraw, ms: number): void {
    if (draw.type === 'spin' || draw.type === 'number') this.aimAt(draw.pocket);
    if (draw.type === 'spin' && ms > 0 && !prefersStillness())
      void this.close.whileLarge(this.spin(draw.pocket, ms));
    else if (draw.type === 'number') this.showResult(draw.pocket);
  }

  /** The head is first turned so that the ball will end near the top, where numbers are upright. */
  private aimAt(pocket: Pocket): void {
    const wanted = (Math.random() * 2 - 1) * WANDER - spinPose(this.kind, pocket, 0, 1).ballAngle;
    this.startAngle = wanted - Math.floor(wanted / TURN) * TURN;
  }

  private async spin(pocket: Pocket, ms: number): Promise<void> {
    const { timeline, stand, close, table } = this;
    const shot = this.cut();
    close.rest(null);
    this.small.rest(null);
    place(stand, RESTING);
    stand.visible = true;
    playSound('chips');
    await Promise.all([
      timeline.move(table, { x: 0, y: 0, alpha: 0 }, ms * ARRIVAL),
      timeline.move(stand, WHOLE, ms * ARRIVAL),
      timeline.run(close, ms * ARRIVAL, (progress) =>
        close.turnHead(this.startAngle * Easing.Quadratic.InOut(progress)),
      ),
    ]);
    if (shot !== this.shots || timeline.isOver) return;
    table.visible = false;
    void close.spin(pocket, timeline, ms * RUN);
    await timeline.run(stand, ms * RUN, (progress) => {
      const eased = (from: number, to: number): number =>
        Easing.Quadratic.InOut(Math.min(1, Math.max(0, (progress - from) / (to - from))));
      const [near, nearer] = [eased(0.48, 0.7), eased(0.7, 0.95)];
      const mix = (key: 'y' | 'scale'): number => {
        const [whole = 1, head = 1, pockets = 1] = [WHOLE[key], HEAD[key], POCKETS[key]];
        return whole + (head - whole) * near + (pockets - head) * nearer;
      };
      stand.y = mix('y');
      stand.scale.set(mix('scale'));
    });
  }

  /** Stops a spin that is under way. */
  private cut(): number {
    for (const subject of [this.close, this.stand]) void this.timeline.run(subject, 0, () => null);
    return ++this.shots;
  }

  private newPile(spot: Spot): ChipPile {
    const { pose, feet, tallest } = pilePlace(spot);
    const pile = this.layout.addChild(new ChipPile(feet, tallest));
    place(pile, pose);
    this.piles.set(spot.id, pile);
    return pile;
  }
}
