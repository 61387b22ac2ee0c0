// How large the stage is, apart from stage.ts so that the DOM can ask without loading PixiJS.
import { signal } from '@preact/signals';

export interface Size {
  width: number;
  height: number;
}

/** In the units that scenes are laid out in. The entry sets it, through `layOutStage`. */
export const stageSize = signal<Size>({ width: 0, height: 0 });

/** Device pixels to a unit. Scenes are rebuilt when it changes, so that they stay sharp. */
export const stageScale = signal(devicePixelRatio);

/** Units of canvas above the stage, and as many below, on a display that is taller than it. */
export const stageBleed = signal(0);
