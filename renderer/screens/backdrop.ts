import { paintFeltBackdrop } from '../pieces/felt-art';
import { Scene, useScene } from '../stage/scene';
import { ownSprite } from '../stage/textures';

export class BackdropScene extends Scene {
  constructor() {
    super();
    this.root.addChild(ownSprite(paintFeltBackdrop));
  }
}

/** Lit felt in a frame, behind a screen that is all DOM. */
export function useBackdrop(): void {
  useScene(() => new BackdropScene());
}
