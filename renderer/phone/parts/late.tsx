import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { linkState } from '../link/bridge';

const RELOAD_AFTER_MS = 3000;

/**
 * A part of the page that is fetched when first wanted; null until then. A browser never retries
 * a module that failed, so the page reloads once the host can be reached, and loses nothing.
 */
export function useLate<Part>(load: () => Promise<Part>): Part | null {
  const [loaded, setLoaded] = useState<{ load: typeof load; part: Part } | null>(null);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (part) => isWanted && setLoaded({ load, part }),
      (error: unknown) => {
        console.error(error);
        setFailed(true);
      },
    );
    return () => void (isWanted = false);
  }, [load]);
  const mayReload = hasFailed && linkState.value === 'online';
  useEffect(() => {
    const timer = mayReload ? setTimeout(() => location.reload(), RELOAD_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [mayReload]);
  return loaded?.load === load ? loaded.part : null;
}

export function Loading({ words = t`Laying the table…` }: { words?: string }): VNode {
  return (
    <p class="loading" role="status">
      <i class="spinner" /> {words}
    </p>
  );
}
