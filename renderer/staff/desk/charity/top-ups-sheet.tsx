import { t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_PACKAGES } from '../../../../main/contract/charity';
import { packageText, takingsText } from '../../../../main/contract/charity-words';
import type { TopUpPackage } from '../../../../main/contract/charity';
import type { Takings } from '../../../../main/contract/commands/charity';
import { giftText, moneyText } from '../../../../main/contract/money';
import { AmountPad, centsTyped, typedFor } from '../../../controls/amount-pad';
import { Button } from '../../../controls/button';
import { Choice } from '../../../controls/choice';
import { Dialog } from '../../../controls/dialog';
import { view } from '../../../link/booth';
import { PlacePicker } from '../place-picker';
import { changeSettings } from '../settings/rows';
import { savedAt, useSlowCommand } from '../slow-command';

/** One amount at a time, since a real keyboard would type into both pads. */
function PackageDialog({ place, onClose }: { place: number; onClose: () => void }): VNode {
  const { topUps } = view().fair.settings;
  const old = topUps[place];
  const [typed, setTyped] = useState({
    gift: old ? typedFor(old.giftCents) : '',
    amount: old ? typedFor(old.cents) : '',
  });
  const [part, setPart] = useState<keyof typeof typed>('gift');
  const offer = { giftCents: centsTyped(typed.gift), cents: centsTyped(typed.amount) };
  const others = topUps.filter((_, at) => at !== place);
  const isTaken = others.some(({ giftCents }) => giftCents === offer.giftCents);
  const save = (packages: TopUpPackage[]): Promise<void> => {
    onClose();
    return changeSettings({ topUps: packages.toSorted((a, b) => a.giftCents - b.giftCents) });
  };
  const isGift = part === 'gift';
  const gift = giftText(offer.giftCents);
  return (
    <Dialog title={t`Top-up`} onClose={onClose} class="desk-package">
      <p class="lead">
        {isGift ? t`How much real money is given?` : t`How much Chance Money does ${gift} get?`}
      </p>
      <AmountPad
        key={part}
        typed={typed[part]}
        write={isGift ? giftText : moneyText}
        onChange={(text) => setTyped({ ...typed, [part]: text })}
      />
      <div class="row">
        {old && <Button look="danger" onPress={() => save(others)}>{t`Remove`}</Button>}
        <Button
          look="gold"
          owner={part}
          disabled={
            (centsTyped(typed[part]) === 0 && t`Type the amount.`) ||
            (isTaken && t`There is already a top-up for ${gift}.`)
          }
          onPress={() => (isGift ? setPart('amount') : save([...others, offer]))}
        >
          {isGift ? t`Next` : t`Save`}
        </Button>
      </div>
    </Dialog>
  );
}

function Treasurer({ takings }: { takings: Takings }): VNode {
  const [format, setFormat] = useState<'pdf' | 'xlsx' | null>(null);
  const work = useSlowCommand();
  const disabled = work.isBusy && t`A file is being saved. Wait for it to finish.`;
  return (
    <section class="sheet desk-figure">
      <h3>{t`Total raised`}</h3>
      <strong>{giftText(takings.cashCents + takings.cardCents)}</strong>
      <small>{takingsText(takings)}</small>
      <div class="row desk-actions" role="group" aria-label={t`Treasurer's sheet`}>
        <Button disabled={disabled} onPress={() => setFormat('pdf')}>{t`Treasurer's sheet`}</Button>
        <Button disabled={disabled} onPress={() => setFormat('xlsx')}>{t`Excel`}</Button>
      </div>
      {work.outcome}
      {format && (
        <PlacePicker
          title={t`Where shall the treasurer's sheet go?`}
          onClose={() => setFormat(null)}
          onPick={(folder) => work.run('save-treasurer', { format, folder }, savedAt)}
        />
      )}
    </section>
  );
}

export function TopUpsSheet({ takings }: { takings: Takings }): VNode {
  const { state, settings } = view().fair;
  const { topUps, rankTopUps } = settings;
  const [editing, setEditing] = useState<number | null>(null);
  const whyNot = state === 'finalised' && t`The results are final.`;
  return (
    <div class="column desk-stack">
      <Treasurer takings={takings} />
      <section class="sheet">
        <h3>{t`Top-ups`}</h3>
        <div class="desk-list scrolls">
          {topUps.map((offer, place) => (
            <Button key={offer.giftCents} disabled={whyNot} onPress={() => setEditing(place)}>
              {packageText(offer)}
            </Button>
          ))}
          {topUps.length < MOST_PACKAGES && (
            <Button look="quiet" disabled={whyNot} onPress={() => setEditing(topUps.length)}>
              {t`Add a top-up`} <Plus size={28} />
            </Button>
          )}
        </div>
        <p class="desk-foot">{t`Top-ups in the ranking`}</p>
        <Choice
          label={t`Top-ups in the ranking`}
          options={[
            [true, t`Counted`],
            [false, t`Left out`],
          ]}
          value={rankTopUps}
          disabled={whyNot}
          onChoose={(rankTopUps) => changeSettings({ rankTopUps })}
        />
      </section>
      {editing !== null && <PackageDialog place={editing} onClose={() => setEditing(null)} />}
    </div>
  );
}
