import './chart.css';
import type * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

export type Drawing = (plot: typeof Plot) => Plot.PlotOptions;

/** The size of the chart on a live slide. */
export const LIVE_CHART = { width: 1000, height: 328 };

interface ChartProps {
  /** Describes it to someone who cannot see it. */
  label: string;
  width: number;
  height: number;
  /** It is drawn again when this changes. */
  figures: unknown;
  draw: Drawing;
}

/** The library is loaded when the first chart is wanted, so that launch stays quick. */
export function Chart({ label, width, height, figures, draw }: ChartProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let isWanted = true;
    void import('@observablehq/plot').then((plot) => {
      if (!isWanted) return;
      const options = draw(plot);
      const chart = plot.plot({
        ...{ width, height, marginTop: 16, marginRight: 36, marginBottom: 44, marginLeft: 104 },
        ...options,
        x: { label: null, tickSize: 0, tickPadding: 12, ...options.x },
        y: { label: null, tickSize: 0, tickPadding: 12, ticks: 4, grid: true, ...options.y },
      });
      // The page's security policy refuses a style element, so chart.css does its work.
      chart.querySelector('style')?.remove();
      chart.ariaHidden = 'true';
      box.current?.replaceChildren(chart);
    });
    return () => void (isWanted = false);
  }, [JSON.stringify(figures), width, height]);
  return (
    <div
      class="lesson-chart"
      role="img"
      aria-label={label}
      style={{ width: `${width}px`, height: `${height}px` }}
      ref={box}
    />
  );
}
