import type { VNode } from 'preact';

/** How much of a name's end is always shown, in letters. */
const KEPT_END = 10;

/** A name that loses its middle when it does not fit, since its end is what tells two people apart. */
export function Name({ name, class: kind = '' }: { name: string; class?: string }): VNode {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (letters.length <= KEPT_END) return <bdi class={`one-line ${kind}`}>{name}</bdi>;
  const space = letters.indexOf(' ', -KEPT_END);
  const cut = space > 0 ? space : -KEPT_END / 2;
  // A screen reader would read a word that is cut in two as two words.
  const whole = space > 0 ? {} : ({ role: 'img', 'aria-label': name } as const);
  return (
    <bdi class={`cut-name ${kind}`} {...whole}>
      <span class="one-line">{letters.slice(0, cut).join('')}</span>
      <span>{letters.slice(cut).join('')}</span>
    </bdi>
  );
}

/** For a name that ends a sentence, and may have a full stop of its own: "Zoë A." */
export function withoutFullStop(name: string): string {
  return name.replace(/\.$/, '');
}
