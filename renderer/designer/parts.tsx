// Small things that the designer's pages share.
import { t } from '@lingui/core/macro';
import { ChartPie, Coins, Dices, Pencil, ShoppingBag, Spade, Target, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { FractionText } from '../../main/contract/games/stall';
import { fractionParts, fractionValue } from '../../main/contract/games/stall-words';
import { percentText } from '../../main/contract/lesson/lesson-text';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { Around } from './surroundings';

export const KIND_ICONS = {
  ...{ dice: Dices, coins: Coins, spinner: ChartPie, bag: ShoppingBag, cards: Spade },
  skill: Target,
};

export function Fraction({ value }: { value: FractionText }): VNode {
  const [top, bottom] = fractionParts(value);
  if (bottom === null) return <span>{top}</span>;
  return (
    <span class={`fraction ${bottom.length > 9 ? 'long' : ''}`}>
      <span>{top}</span>
      <span class="unseen">/</span>
      <span>{bottom}</span>
    </span>
  );
}

export function Chance({ value }: { value: FractionText }): VNode {
  return (
    <span class="chance">
      <Fraction value={value} /> <b>{percentText(fractionValue(value), 2)}</b>
    </span>
  );
}

export function Line({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="design-line">
      <span>{label}</span>
      {children}
    </div>
  );
}

export function Remove({ label, onPress }: { label: string; onPress: () => void }): VNode {
  return (
    <Button look="quiet" label={label} onPress={onPress}>
      <Trash2 />
    </Button>
  );
}

interface NamingProps {
  /** What it is, such as "Name of the prize". */
  label: string;
  text: string;
  longest: number;
  /** Names that it must differ from. */
  taken?: readonly string[];
  onText: (text: string) => Promise<string | null>;
}

/** Some of a team's own words, which a tap lets them change. */
export function Naming({ label, text, longest, taken = [], onText }: NamingProps): VNode {
  const { AskText } = useContext(Around);
  const [isAsking, setAsking] = useState(false);
  const check = async (typed: string): Promise<string | null> => {
    const tidied = typed.replace(/\s+/g, ' ').trim().normalize();
    if (tidied === '') return t`Type something first.`;
    if (tidied.length > longest)
      return t`That is too long. It can have up to ${longest} characters.`;
    if (tidied !== text && taken.includes(tidied)) return t`You have used that name already.`;
    return onText(tidied);
  };
  return (
    <>
      <Button
        look="quiet"
        class="naming"
        label={`${label}: ${text}`}
        onPress={() => setAsking(true)}
      >
        <bdi class={text ? '' : 'muted'}>{text || label}</bdi> <Pencil />
      </Button>
      {isAsking && (
        <AskText
          {...{ label, title: label, action: t`Save`, initial: text }}
          onText={check}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

interface PopupProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Popup({ title, onClose, children }: PopupProps): VNode {
  return (
    <Dialog title={title} onClose={onClose} class="design-popup">
      <div class="design-pane scrolls">{children}</div>
    </Dialog>
  );
}
