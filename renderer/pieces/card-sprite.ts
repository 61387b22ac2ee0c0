import { Container, Sprite } from 'pixi.js';
import type { Texture } from 'pixi.js';
import type { CardName } from '../../main/contract/games/cards';
import { keptTexture } from '../stage/textures';
import type { Timeline } from '../stage/timeline';
import { paintCard } from './card-art';

export type Face = CardName | 'back';

export function cardTexture(face: Face, detail = 1): Texture {
  return keptTexture(`card ${face} ${detail}`, (scale) => paintCard(face, scale * detail));
}

export class CardSprite extends Container {
  private face: Face = 'back';
  private readonly picture: Sprite;

  /** `detail` is how many times larger than usual it can be shown and stay sharp. */
  constructor(private readonly detail = 1) {
    super();
    this.picture = this.addChild(
      new Sprite({ texture: cardTexture('back', detail), anchor: 0.5, scale: 1 / detail }),
    );
  }

  turnTo(face: Face, timeline: Timeline, ms: number): void {
    if (face === this.face) return;
    this.face = face;
    const { picture, detail } = this;
    const texture = cardTexture(face, detail);
    void timeline.run(picture, ms, (progress) => {
      if (picture.destroyed) return;
      if (progress >= 0.5) picture.texture = texture;
      const turn = progress * Math.PI;
      picture.scale.set(Math.abs(Math.cos(turn)) / detail, (1 + 0.08 * Math.sin(turn)) / detail);
    });
  }
}
