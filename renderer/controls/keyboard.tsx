import { t } from '@lingui/core/macro';
import { ArrowBigUp, Delete } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentLocale } from '../../main/contract/language';
import type { Language } from '../../main/contract/locale';
import { Button } from './button';

/** Other scripts are typed on a real keyboard, or come in with a roster. */
const ALPHABETS = {
  ABC: ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm-.'],
  ÀÉÑ: ['áàâäãåāăąæçć', 'čďđéèêëěęğíì', 'îïıłñńňóòôöõ', 'őøœřśšşșßțť', 'úùûüůűýžźż'],
  АБВ: ['йцукенгшщзхъ', 'фывапролджэё', 'ячсмитьбюґ', 'ієїјљњћџђ'],
  ΑΒΓ: ['άέήίόύώϊϋ', 'ςερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
  '?!&': ['1234567890', '!?&@#$%+=*', '()/\\:;,"_', "'-.£€¿¡"],
} as const;

type Alphabet = keyof typeof ALPHABETS;

/** The first alphabet, where a language's own keyboards have other letters or another order. */
const OWN_LETTERS: Partial<Record<Language, readonly string[]>> = {
  de: ['1234567890ß', 'qwertzuiopü', 'asdfghjklöä', "yxcvbnm-.'"],
  es: ['1234567890áé', 'qwertyuiopíó', 'asdfghjklñúü', "zxcvbnm-.'"],
};

function rowsOf(alphabet: Alphabet): readonly string[] {
  return (alphabet === 'ABC' && OWN_LETTERS[currentLocale().language]) || ALPHABETS[alphabet];
}

interface KeyboardProps {
  value: string;
  onChange: (value: string) => void;
  /** When a capital comes without shift. */
  capitals?: 'words' | 'first' | 'all' | 'none';
}

function withoutLast(text: string): string {
  const last = [...new Intl.Segmenter().segment(text)].at(-1);
  return text.slice(0, last?.index ?? 0);
}

export function Keyboard({ value, onChange, capitals = 'words' }: KeyboardProps): VNode {
  const [alphabet, setAlphabet] = useState<Alphabet>('ABC');
  const [isShifted, setShifted] = useState(false);
  const expects = { words: /(^|[ -])$/.test(value), first: value === '', all: true, none: false };
  const isUpper = expects[capitals] !== isShifted;
  const type = (text: string): void => {
    setShifted(false);
    onChange(value + text);
  };
  const key = (letter: string): VNode => {
    const shown = isUpper && letter !== 'ß' ? letter.toUpperCase() : letter;
    return (
      <Button key={letter} class="key" repeats onPress={() => type(shown)}>
        {shown}
      </Button>
    );
  };
  return (
    <div class="keyboard" role="group" aria-label={t`Keyboard`}>
      {rowsOf(alphabet).map((letters, index, rows) => (
        <div class="keys" key={index}>
          {index === rows.length - 1 && (
            <Button
              class="key"
              label={t`Shift`}
              pressed={isUpper}
              onPress={() => setShifted(!isShifted)}
            >
              <ArrowBigUp size={34} />
            </Button>
          )}
          {[...letters].map(key)}
          {index === rows.length - 1 && (
            <Button
              class="key"
              label={t`Backspace`}
              repeats
              onPress={() => onChange(withoutLast(value))}
            >
              <Delete size={34} />
            </Button>
          )}
        </div>
      ))}
      <div class="keys">
        {(Object.keys(ALPHABETS) as Alphabet[])
          .filter((name) => name !== alphabet)
          .map((name) => (
            <Button key={name} look="quiet" class="key alphabet" onPress={() => setAlphabet(name)}>
              {name}
            </Button>
          ))}
        <Button class="key space" onPress={() => type(' ')}>
          {t`Space`}
        </Button>
      </div>
    </div>
  );
}
