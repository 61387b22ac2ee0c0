import { t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundChange } from '../../../main/contract/commands/dealer';
import type { ChangedPlay, RoundPreview } from '../../../main/contract/games/round-change';
import { moneyText } from '../../../main/contract/money';
import { sayAll } from '../../../main/contract/refusal';
import { AmountPad, centsTyped, typedFor } from '../../controls/amount-pad';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import type { StaffGameScreen } from '../../games/staff-screen';

/** One of a seat's bets, or with no spot, one that was never taken. */
interface BetPlace {
  name: string;
  seat: number;
  place: number;
  spot: string | null;
  cents: number;
}

interface ChangeBetProps {
  preview: RoundPreview;
  /** Only for a game with more than one spot. */
  SpotPicker: StaffGameScreen['SpotPicker'];
  /** Says whether the change was possible. */
  onChange: (change: RoundChange) => Promise<boolean>;
  onClose: () => void;
}

function spotInWords(play: ChangedPlay, spot: string | null): string {
  const spots = 'spots' in play ? play.spots : [];
  const found = spots.find(({ id }) => id === spot);
  return found ? sayAll(found.words ?? found.name) : t`No spot yet`;
}

function BetEditor({
  bet,
  preview,
  SpotPicker,
  onChange,
  onClose,
}: ChangeBetProps & { bet: BetPlace }): VNode {
  const { play } = preview;
  const [typed, setTyped] = useState(bet.cents ? typedFor(bet.cents) : '');
  const [spot, setSpot] = useState(bet.spot);
  const [isPicking, setPicking] = useState(spot === null);
  const cents = centsTyped(typed);
  const { seat, place } = bet;
  return (
    <Dialog
      title={t`What did ${{ name: bet.name }} really bet?`}
      onClose={onClose}
      class="amount-dialog"
    >
      <AmountPad typed={typed} onChange={setTyped} />
      <div class="row">
        {SpotPicker && (
          <Button detail={t`Tap to move the chips`} onPress={() => setPicking(true)}>
            {spotInWords(play, spot)}
          </Button>
        )}
        <Button
          look="gold"
          detail={cents === 0 ? t`There was no such bet` : moneyText(cents)}
          disabled={spot === null && t`Choose where the chips lay first.`}
          onPress={() => spot && onChange({ type: 'replace-bet', seat, place, spot, cents })}
        >{t`Use this bet`}</Button>
      </div>
      {isPicking && SpotPicker && (
        <SpotPicker
          preview={preview}
          onPick={(id) => {
            setSpot(id);
            setPicking(false);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </Dialog>
  );
}

export function ChangeBet({ preview, SpotPicker, onChange, onClose }: ChangeBetProps): VNode {
  const [bet, setBet] = useState<BetPlace | null>(null);
  const { play, payouts } = preview;
  const change = async (change: RoundChange): Promise<boolean> => {
    const isPossible = await onChange(change);
    if (isPossible) onClose();
    return isPossible;
  };
  if (bet)
    return (
      <BetEditor {...{ bet, preview, SpotPicker }} onChange={change} onClose={() => setBet(null)} />
    );
  return (
    <Dialog title={t`Which bet was wrong?`} onClose={onClose} class="change-round">
      <div class="change-rows scrolls">
        {payouts.map(({ seat, name, bets }) => (
          <div key={seat} role="group" aria-label={t`Bets of ${name}`}>
            <Name name={name} />
            {bets.map(({ spot, cents }, place) => (
              <Button key={spot} onPress={() => setBet({ name, seat, place, spot, cents })}>
                {SpotPicker
                  ? t`${{ amount: moneyText(cents) }} on ${{ spot: spotInWords(play, spot) }}`
                  : moneyText(cents)}
              </Button>
            ))}
            {SpotPicker && (
              <Button
                look="quiet"
                onPress={() => setBet({ name, seat, place: bets.length, spot: null, cents: 0 })}
              >
                <Plus size={24} /> {t`One that was missed`}
              </Button>
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
