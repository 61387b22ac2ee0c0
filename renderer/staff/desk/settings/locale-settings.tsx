import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { raisesMoney } from '../../../../main/contract/charity';
import { view } from '../../../link/booth';
import { CURRENCY_SIGNS, CurrencyChoice, LanguageChoice } from '../../locale-choice';
import { changeSettings, ChoiceRow, Row } from './rows';

export function LocaleSettings(): VNode {
  const choice = { locale: view().fair.settings, onChange: changeSettings };
  return (
    <section class="sheet">
      <h3>{t`Language and money`}</h3>
      <Row label={t`Language`} hint={t`A phone follows its owner's`}>
        <LanguageChoice {...choice} />
      </Row>
      <Row label={t`Currency`} hint={t`Only the sign changes`}>
        <CurrencyChoice {...choice} />
      </Row>
      {choice.locale.currency === 'points' && raisesMoney(choice.locale) && (
        <ChoiceRow
          label={t`Gifts are made in`}
          options={CURRENCY_SIGNS}
          value={choice.locale.giftCurrency}
          onChoose={(giftCurrency) => changeSettings({ giftCurrency })}
        />
      )}
    </section>
  );
}
