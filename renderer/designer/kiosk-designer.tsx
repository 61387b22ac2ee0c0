// The designer at a kiosk or a booth, with our own keyboard.
import { signal } from '@preact/signals';
import { PencilRuler } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../controls/button';
import { TextDialog } from '../controls/text-dialog';
import { view } from '../link/booth';
import { Designer } from './designer';
import type { Opening } from './designer';
import { useDesignerOffer } from './use-offer';

/** Long enough to work a sum on paper, unless people may be waiting to play. */
const IDLE_MINUTES = { preparing: 10, otherwise: 2 };
const AROUND = { AskText: TextDialog };

export const designerOpening = signal<Opening | null>(null);

const close = (): void => void (designerOpening.value = null);

/** A draft that its team walked away from must not stay open to the next passer-by. */
function OpenDesigner(opening: Opening): VNode {
  const { state } = view().fair;
  useEffect(() => {
    const idleMs = 60_000 * IDLE_MINUTES[state === 'preparing' ? state : 'otherwise'];
    let timer = setTimeout(close, idleMs);
    const wind = (): void => {
      clearTimeout(timer);
      timer = setTimeout(close, idleMs);
    };
    const types = ['pointerdown', 'keydown'];
    for (const type of types) addEventListener(type, wind, true);
    return () => {
      clearTimeout(timer);
      for (const type of types) removeEventListener(type, wind, true);
    };
  }, [state]);
  return <Designer {...opening} around={AROUND} onClose={close} />;
}

export function KioskDesigner(): VNode | null {
  const { staff, table } = view();
  useEffect(() => close, [staff, table.seats.some(Boolean)]);
  return designerOpening.value && <OpenDesigner {...designerOpening.value} />;
}

export function DesignButton(): VNode | null {
  const words = useDesignerOffer(designerOpening.value);
  if (!words) return null;
  return (
    <Button class="design-button" onPress={() => (designerOpening.value = {})}>
      <PencilRuler size={30} /> {words}
    </Button>
  );
}
