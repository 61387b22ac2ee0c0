// The logo, the cause and the sponsors, for the room's screens. A class fair asks for none of them.
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { raisesMoney } from '../../../main/contract/charity';
import type { Appeal } from '../../../main/contract/commands/charity';
import { giftText } from '../../../main/contract/money';
import type { Picture } from '../../../main/contract/pictures';
import { view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import './appeal.css';

const REFRESH_MS = 3000;

interface Reader {
  children: (appeal: Appeal) => ComponentChildren;
}

function Asking({ children }: Reader): VNode {
  const appeal = useQuery('appeal', {}, { everyMs: REFRESH_MS });
  return <>{appeal && children(appeal)}</>;
}

function WithAppeal({ children }: Reader): VNode | null {
  return raisesMoney(view().fair.settings) ? <Asking>{children}</Asking> : null;
}

/** On a white card, as most logos are drawn for paper. */
export function KeptPicture({ picture: { id, role, name } }: { picture: Picture }): VNode | null {
  const address = useQuery('picture', { id });
  return address ? <img class={`kept-picture ${role}`} src={address} alt={name} /> : null;
}

export function Logo(): VNode {
  return (
    <WithAppeal>
      {({ pictures }) => {
        const logo = pictures.find(({ role }) => role === 'logo');
        return logo && <KeptPicture picture={logo} />;
      }}
    </WithAppeal>
  );
}

/** What the night is in aid of, and what it has raised so far. */
export function Cause(): VNode {
  const { cause } = view().fair.settings;
  return (
    <WithAppeal>
      {({ raisedCents }) =>
        (cause !== '' || raisedCents > 0) && (
          <p class="cause">
            {cause && <bdi>{cause}</bdi>}{' '}
            {raisedCents > 0 && (
              <strong key={raisedCents}>{t`${{ total: giftText(raisedCents) }} raised`}</strong>
            )}
          </p>
        )
      }
    </WithAppeal>
  );
}

export function Sponsors(): VNode {
  return (
    <WithAppeal>
      {({ pictures }) => {
        const sponsors = pictures.filter(({ role }) => role === 'sponsor');
        return (
          sponsors.length > 0 && (
            <div class="sponsors">
              <small>{t`With thanks to`}</small>
              {sponsors.map((picture) => (
                <KeptPicture key={picture.id} picture={picture} />
              ))}
            </div>
          )
        );
      }}
    </WithAppeal>
  );
}
