import { t } from '@lingui/core/macro';
import { PencilRuler } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { useDesignerOffer } from '../../designer/use-offer';
import { loadFonts } from '../../stage/theme';
import { withWords } from './with-words';
import { useLate } from './late';
import { MenuItem } from './menu-item';
import { openSheet } from './sheet';

async function loadDesigner(): Promise<ComponentType> {
  const [{ PhoneDesigner }] = await Promise.all([withWords(import('../designer')), loadFonts()]);
  return PhoneDesigner;
}

function LateDesigner(): VNode | null {
  const Designer = useLate(loadDesigner);
  return Designer && <Designer />;
}

/** The way to the designer, while there is anything to do in it. */
export function DesignItem(): VNode | null {
  const words = useDesignerOffer();
  if (!words) return null;
  return (
    <MenuItem
      look="quiet"
      Icon={PencilRuler}
      detail={t`For teams with a stall`}
      onPress={() => openSheet(<LateDesigner />)}
    >
      {words}
    </MenuItem>
  );
}
