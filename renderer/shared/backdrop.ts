import { paintFeltBackdrop } from '../pieces/backdrop-art';
import { Scene, useScene } from '../stage/scene';
import { onceDrawing } from '../stage/stage';
import { wholeSprite } from '../stage/textures';

export class BackdropScene extends Scene {
  constructor() {
    super();
    onceDrawing(() => {
      if (!this.timeline.isOver) this.root.addChildAt(wholeSprite(paintFeltBackdrop), 0);
    });
  }
}

/** Lit felt in a frame, behind a screen that is all DOM. */
export function useBackdrop(): void {
  useScene(() => new BackdropScene());
}
