import { plural, t } from '@lingui/core/macro';
import { Search, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PhoneLine, PhoneList } from '../../../main/contract/commands/phones';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { TextDialog } from '../../controls/text-dialog';
import { send } from '../../link/booth';
import { Connection } from './connection';

interface PhonesSheetProps {
  list: PhoneList;
  search: string;
  setSearch: (search: string) => void;
  refresh: () => void;
}

/** Newcomers who are waiting, and then the players who are signed in on a phone. */
export function PhonesSheet({ list, search, setSearch, refresh }: PhonesSheetProps): VNode {
  const { waiting, players, playerCount } = list;
  const [isSearching, setSearching] = useState(false);
  const [leaving, setLeaving] = useState<PhoneLine | null>(null);
  const [admitting, setAdmitting] = useState<PhoneLine[] | null>(null);
  const answer = async (lines: PhoneLine[], approve: boolean): Promise<void> => {
    for (const { phoneId } of lines) await send('answer-phone', { phoneId, approve });
    refresh();
  };
  const find = (text: string): Promise<null> => {
    setSearch(text);
    return Promise.resolve(null);
  };
  return (
    <section class="sheet">
      <div class="row phones-heading">
        <h3>
          {plural(playerCount, {
            0: 'No players on phones',
            one: '# player on a phone',
            other: '# players on phones',
          })}
        </h3>
        {waiting.length > 1 && (
          <Button onPress={() => setAdmitting(waiting)}>{t`Approve all`}</Button>
        )}
        {search ? (
          <Button onPress={() => setSearch('')}>
            <X size={26} /> {t`Show all`}
          </Button>
        ) : (
          playerCount > 0 && (
            <Button onPress={() => setSearching(true)}>
              <Search size={26} /> {t`Find`}
            </Button>
          )
        )}
      </div>
      <ul class="scrolls phone-list" aria-label={t`Players on phones`} tabIndex={0}>
        {waiting.map((line) => (
          <li key={line.phoneId} class="phone-waiting">
            <Name name={line.name} /> <small class="desk-tag">{t`Waiting`}</small>
            <Button
              label={t`Decline ${{ name: line.name }}`}
              onPress={() => answer([line], false)}
            >{t`Decline`}</Button>
            <Button
              look="gold"
              label={t`Approve ${{ name: line.name }}`}
              onPress={() => answer([line], true)}
            >{t`Approve`}</Button>
          </li>
        ))}
        {players.map((line) => (
          <li key={line.phoneId}>
            <Name name={line.name} /> <Connection isConnected={line.isConnected} />
            <Button
              label={t`Sign out ${{ name: line.name }}`}
              onPress={() => setLeaving(line)}
            >{t`Sign out`}</Button>
          </li>
        ))}
        {search && players.length === 0 && (
          <li class="muted">{t`Nobody of that name is on a phone.`}</li>
        )}
        {!search && players.length < playerCount && (
          <li class="muted">{t`These are the newest. Tap Find for anyone else.`}</li>
        )}
      </ul>
      {isSearching && (
        <TextDialog
          title={t`Find a player's phone`}
          label={t`Name`}
          action={t`Find`}
          onText={find}
          onClose={() => setSearching(false)}
        />
      )}
      {admitting && (
        <Confirm
          title={plural(admitting.length, {
            one: 'Approve # newcomer?',
            other: 'Approve # newcomers?',
          })}
          action={t`Approve`}
          onConfirm={() => answer(admitting, true)}
          onClose={() => setAdmitting(null)}
        >
          {t`Each gets the starting money, and their name goes on the leaderboard.`}
        </Confirm>
      )}
      {leaving && (
        <Confirm
          title={t`Sign out ${{ name: leaving.name }}?`}
          action={t`Sign out`}
          onConfirm={() => send('end-phone', { phoneId: leaving.phoneId }).then(refresh)}
          onClose={() => setLeaving(null)}
        >
          {t`A hand in play stands and is settled. They keep their money, and can sign in again.`}
        </Confirm>
      )}
    </section>
  );
}
