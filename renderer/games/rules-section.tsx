import type { VNode } from 'preact';
import type { RulesSection } from '../../main/contract/games/rules-text';

/** Part of a game's "How to play". A point that opens with a term and a colon has the term in bold. */
export function Section({ title, points }: RulesSection): VNode {
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {points.map((point) => {
          const [, term, rest] = /^(\p{L}+\s?:)(.*)$/u.exec(point) ?? [];
          return (
            <li key={point}>
              {term && <strong>{term}</strong>}
              {rest ?? point}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
