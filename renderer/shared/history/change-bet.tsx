import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundChange } from '../../../main/contract/commands/dealer';
import type { Pocket } from '../../../main/contract/games/roulette';
import type { ChangedPlay, RoundPreview } from '../../../main/contract/games/round-change';
import { moneyText } from '../../../main/contract/money';
import { AmountPad, centsTyped, typedFor } from '../../controls/amount-pad';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { NumberGrid } from './number-grid';

type Wheel = Extract<ChangedPlay, { kind: 'wheel' }>;

interface SpotPickerProps {
  play: Wheel;
  onPick: (spot: string) => void;
  onClose: () => void;
}

function SpotPicker({ play, onPick, onClose }: SpotPickerProps): VNode {
  const [pocket, setPocket] = useState<Pocket | null>(null);
  const spots = play.spots
    .filter(({ pockets }) => pocket !== null && pockets.includes(pocket))
    .sort((a, b) => a.pockets.length - b.pockets.length);
  return (
    <Dialog title="Where did the chips lie?" onClose={onClose} class="change-round">
      <NumberGrid wheel={play.wheel} chosen={pocket} onChoose={setPocket} />
      <div class="change-spots" role="group" aria-label="Bets on that number">
        {spots.map(({ id, name }) => (
          <Button key={id} onPress={() => onPick(id)}>
            {name}
          </Button>
        ))}
        {pocket === null && <p class="lead muted">Tap any number that the bet covers.</p>}
      </div>
    </Dialog>
  );
}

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
  /** Says whether the change was possible. */
  onChange: (change: RoundChange) => Promise<boolean>;
  onClose: () => void;
}

function spotInWords(play: Wheel, spot: string | null): string | undefined {
  return play.spots.find(({ id }) => id === spot)?.name;
}

function BetEditor({ bet, preview, onChange, onClose }: ChangeBetProps & { bet: BetPlace }): VNode {
  const { play } = preview;
  const [typed, setTyped] = useState(bet.cents ? typedFor(bet.cents) : '');
  const [spot, setSpot] = useState(bet.spot);
  const [isPicking, setPicking] = useState(spot === null);
  const cents = centsTyped(typed);
  const { seat, place } = bet;
  return (
    <Dialog title={`What did ${bet.name} really bet?`} onClose={onClose} class="amount-dialog">
      <AmountPad typed={typed} onChange={setTyped} />
      <div class="row">
        {play.kind === 'wheel' && (
          <Button detail="Tap to move the chips" onPress={() => setPicking(true)}>
            {spotInWords(play, spot) ?? 'No spot yet'}
          </Button>
        )}
        <Button
          look="gold"
          detail={cents === 0 ? 'There was no such bet' : moneyText(cents)}
          disabled={spot === null && 'Choose where the chips lay first.'}
          onPress={() => spot && onChange({ type: 'replace-bet', seat, place, spot, cents })}
        >
          Use this bet
        </Button>
      </div>
      {isPicking && play.kind === 'wheel' && (
        <SpotPicker
          play={play}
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

export function ChangeBet({ preview, onChange, onClose }: ChangeBetProps): VNode {
  const [bet, setBet] = useState<BetPlace | null>(null);
  const { play, payouts } = preview;
  const change = async (change: RoundChange): Promise<boolean> => {
    const isPossible = await onChange(change);
    if (isPossible) onClose();
    return isPossible;
  };
  if (bet)
    return <BetEditor {...{ bet, preview }} onChange={change} onClose={() => setBet(null)} />;
  return (
    <Dialog title="Which bet was wrong?" onClose={onClose} class="change-round">
      <div class="change-rows scrolls">
        {payouts.map(({ seat, name, bets }) => (
          <div key={seat} role="group" aria-label={`Bets of ${name}`}>
            <Name name={name} />
            {bets.map(({ spot, cents }, place) => (
              <Button key={spot} onPress={() => setBet({ name, seat, place, spot, cents })}>
                {play.kind === 'wheel'
                  ? `${moneyText(cents)} on ${spotInWords(play, spot)}`
                  : moneyText(cents)}
              </Button>
            ))}
            {play.kind === 'wheel' && (
              <Button
                look="quiet"
                onPress={() => setBet({ name, seat, place: bets.length, spot: null, cents: 0 })}
              >
                <Plus size={24} /> One that was missed
              </Button>
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
