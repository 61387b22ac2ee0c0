import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KIND_DEFAULTS } from '../../main/contract/event-kinds';
import { moneyText } from '../../main/contract/money';
import { Button } from '../controls/button';
import { Keyboard } from '../controls/keyboard';
import { NewPinPad } from '../controls/pin-pad';
import { send, view } from '../link/booth';
import { useBackdrop } from '../shared/backdrop';
import { JoinFairButton } from './booths/join-fair';
import { useFirstLocale } from './first-locale';
import { KindChoice } from './kind-choice';
import { CurrencyChoice, LanguageChoice } from './locale-choice';

/** First start: a kind of event, a name and a PIN. Everything else has a default. */
export function SetUp(): VNode {
  useBackdrop();
  const { setUp, fair } = view();
  const [locale, changeLocale] = useFirstLocale(setUp === 'fair');
  const [typedName, setName] = useState('');
  // Only a placeholder, so that the first key starts a name and is not added to this one.
  const suggestedName = fair.name || t`Chance Fair`;
  const name = typedName.trim() || suggestedName;
  const [pin, setPin] = useState<string | null>(null);
  const [kind, setKind] = useState(fair.settings.eventKind);
  const start = (open: boolean) => (): unknown =>
    pin && send('set-up', { name, pin, open, kind, locale });
  const takePin = (chosen: string): null => {
    setPin(chosen);
    return null;
  };
  return (
    <main class="fill set-up">
      <header>
        {setUp === 'fair' && <LanguageChoice locale={locale} onChange={changeLocale} />}
        <h1>{t`Welcome to Chance Fair`}</h1>
        {setUp === 'fair' && <CurrencyChoice locale={locale} onChange={changeLocale} />}
      </header>
      {setUp === 'fair' && <KindChoice value={kind} onChoose={setKind} />}
      <div class="row">
        {setUp === 'fair' && (
          <section class="panel column">
            <h2>{t`1. Name your fair`}</h2>
            <input
              class="field"
              aria-label={t`Name of the fair`}
              inputMode="none"
              placeholder={suggestedName}
              value={typedName}
              onInput={(event) => setName(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
            />
            <Keyboard value={typedName} onChange={setName} />
          </section>
        )}
        <section class="panel column">
          <h2>
            {setUp === 'fair' ? t`2. Choose the organiser's PIN` : t`Choose the organiser's PIN`}
          </h2>
          {pin ? (
            <div class="pin-chosen column">
              <p class="lead gain">{t`The PIN is chosen.`}</p>
              <p>{t`Keep it to yourself: it opens the desk, where you change settings, export the results and quit.`}</p>
              <Button onPress={() => setPin(null)}>{t`Choose another`}</Button>
            </div>
          ) : (
            <NewPinPad kind="staff" prompt={t`Six digits or more.`} onPin={takePin} />
          )}
        </section>
      </div>
      <div class="row">
        {setUp === 'fair' ? (
          <>
            <JoinFairButton />
            <Button
              disabled={!pin && t`Choose the organiser's PIN first.`}
              detail={t`Class list, tickets and settings`}
              onPress={start(false)}
            >{t`Prepare first`}</Button>
            <Button
              look="gold"
              disabled={!pin && t`Choose the organiser's PIN first.`}
              detail={t`${moneyText(KIND_DEFAULTS[kind].startingCents)} each, and the clock starts`}
              onPress={start(true)}
            >{t`Open the fair`}</Button>
          </>
        ) : (
          <Button
            look="gold"
            disabled={!pin && t`Choose the organiser's PIN first.`}
            onPress={start(false)}
          >{t`Continue`}</Button>
        )}
      </div>
    </main>
  );
}
