import { ImageSource, Sprite, Texture } from 'pixi.js';
import { shownLocale } from '../link/locale';
import { stageBleed, stageScale } from './size';

type Painter = (scale: number) => HTMLCanvasElement;

const textures = new Map<string, Texture>();
let paintedFor = '';

function bake(paint: Painter): Texture {
  const scale = stageScale.peek();
  return new Texture({ source: new ImageSource({ resource: paint(scale), resolution: scale }) });
}

/** Painted at first use and kept, so `key` must come from a small set. */
export function keptTexture(key: string, paint: Painter): Texture {
  const wanted = `${stageScale.peek()} ${shownLocale.peek()}`;
  if (paintedFor !== wanted) {
    // Not destroyed: a scene that is about to be rebuilt may still draw them once more.
    for (const texture of textures.values()) texture.source.unload();
    textures.clear();
    paintedFor = wanted;
  }
  const texture = textures.get(key) ?? bake(paint);
  textures.set(key, texture);
  return texture;
}

export function centredSprite(key: string, paint: Painter): Sprite {
  return new Sprite({ texture: keptTexture(key, paint), anchor: 0.5 });
}

/** For a picture too large or too varied to keep: it goes when the sprite does. */
export function ownSprite(paint: Painter, anchor = 0): Sprite {
  const texture = bake(paint);
  const picture = texture.source.resource as HTMLCanvasElement;
  return new Sprite({ texture, anchor }).on('destroyed', () => {
    texture.destroy(true);
    // This gives its pixels back now. The garbage collector might leave them for minutes.
    picture.width = 0;
  });
}

/** For a picture of the whole screen, which begins above the stage on a tall display. */
export function wholeSprite(paint: Painter): Sprite {
  const sprite = ownSprite(paint);
  sprite.y = -stageBleed.peek();
  // It lies pixel on pixel, so smoothing it would only cost time.
  sprite.texture.source.scaleMode = 'nearest';
  return sprite;
}
