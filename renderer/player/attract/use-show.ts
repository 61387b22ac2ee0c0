import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { screenOf } from '../../games/list';
import { view } from '../../link/booth';
import { loadCourtArt } from '../../pieces/card-art';
import { useLiveSlides } from '../../shared/lesson/live';
import { overlay } from '../../shared/overlay';
import { useScene } from '../../stage/scene';
import { AttractScene } from './attract-scene';

const SLIDE_MS = 9000;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The attract loop: a round of each game, then one of the fair's live charts, round and round. */
export function useShow(): { caption: string; slide: VNode | null } {
  const { games } = view().table;
  const scene = useScene(() => new AttractScene(), games.join());
  const [slideTurn, setSlideTurn] = useState<number | null>(null);
  const slides = useLiveSlides();
  const slideCount = useRef(0);
  slideCount.current = slides.length;

  useEffect(() => {
    const showSlide = async (turn: number): Promise<void> => {
      if (slideCount.current === 0) return;
      setSlideTurn(turn);
      await wait(SLIDE_MS);
      setSlideTurn(null);
    };
    const acts = [
      ...games
        .flatMap((game) => screenOf(game).attract ?? [])
        .map((attract) => (turn: number) => scene.play(attract, turn)),
      showSlide,
    ];
    void (async () => {
      await loadCourtArt();
      for (let turn = 0; ; turn++) {
        for (const act of acts) {
          // Behind a dialog the show rests, so that typing has the whole computer.
          while (overlay.peek() && !scene.timeline.isOver) await wait(400);
          if (scene.timeline.isOver) return;
          await act(turn);
        }
      }
    })();
  }, [scene]);

  const slide = slideTurn === null ? null : (slides[slideTurn % slides.length] ?? null);
  return { caption: scene.caption.value, slide };
}
