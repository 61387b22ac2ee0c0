import { Container } from 'pixi.js';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { shownLocale } from '../link/locale';
import { stageBleed, stageScale, stageSize } from './size';
import { requestFrame, stageRoot } from './stage';
import { Timeline } from './timeline';

/** What one screen has on the canvas. */
export class Scene {
  readonly root = new Container();
  readonly timeline = new Timeline();
}

/** Keeps a scene on the stage for as long as the component is shown and `key` stays the same. */
export function useScene<Shown extends Scene>(build: () => Shown, key = ''): Shown {
  const scene = useMemo(build, [
    key,
    stageScale.value,
    stageSize.value,
    stageBleed.value,
    shownLocale.value,
  ]);
  useLayoutEffect(() => {
    stageRoot.addChild(scene.root);
    requestFrame();
    return () => {
      scene.timeline.end();
      scene.root.destroy({ children: true });
      requestFrame();
    };
  }, [scene]);
  return scene;
}
