// Gives everyone names that look like nobody else's, and shows no more of a family name than that takes.
import { partsOf } from './name-parts';
import type { NameParts } from './name-parts';
import { lettersOf, lookKey } from './names';
import { isRude } from './rude-names';

export interface Person {
  id: number;
  name: string;
  givenName: string | null;
  className: string | null;
  /** From a list, so in public they are a first name and an initial. Others chose their own. */
  isListed: boolean;
}

export interface ShownNames {
  publicName: string;
  staffName: string;
}

/** A name on its way to being distinct. */
class Draft {
  text = '';
  key = '';
  /** How many letters of the family name are shown. */
  private length = 1;
  private readonly family: string[];
  /** The key that it would have with the whole family name. */
  readonly wholeKey: string;

  constructor(
    readonly person: Person,
    private readonly parts: NameParts | null,
  ) {
    this.family = lettersOf(parts?.family ?? '');
    this.wholeKey = lookKey(this.textWith(this.family.length));
    this.show(this.textWith(1));
  }

  get canGrow(): boolean {
    return this.length < this.family.length;
  }

  /** Never stops at a space or a hyphen, nor where Assefa would be cut to something rude. */
  grow(): void {
    do this.length++;
    while (this.canGrow && !isFitEnding(this.family.slice(0, this.length).join('')));
    this.show(this.textWith(this.length));
  }

  show(text: string): void {
    this.text = text;
    this.key = lookKey(text);
  }

  private textWith(length: number): string {
    if (!this.parts) return this.person.name;
    const { given, middle, suffix, number } = this.parts;
    const dot = length === 1 || length < this.family.length ? '.' : '';
    const family = this.family.slice(0, length).join('') + dot;
    return [given, middle, family, suffix, number].filter(Boolean).join(' ');
  }
}

function isFitEnding(start: string): boolean {
  return /[\p{L}\p{M}]$/u.test(start) && (start.length < 3 || !isRude(start));
}

function clashesAmong(drafts: Draft[]): Draft[][] {
  return [...Map.groupBy(drafts, ({ key }) => key).values()].filter(({ length }) => length > 1);
}

/** Middle names and suffixes are kept only where they are all that differs. */
function publicDrafts(people: Person[]): Draft[] {
  const split = people.map((person) => ({
    person,
    parts: person.isListed ? partsOf(person.name, person.givenName) : null,
  }));
  const families = Map.groupBy(split, ({ parts }) => parts && lookKey(parts.given + parts.family));
  return [...families.values()].flatMap((group) => {
    const rests = group.map(({ parts }) => (parts ? lookKey(parts.middle + parts.suffix) : ''));
    const unshown = new Set(rests).size > 1 ? {} : { middle: '', suffix: '' };
    return group.map(({ person, parts }) => new Draft(person, parts && { ...parts, ...unshown }));
  });
}

/** Gus G. and Gus G. become Gus Gra. and Gus Gre. True namesakes would gain nothing by it. */
function lengthen(drafts: Draft[]): void {
  for (;;) {
    const growing = clashesAmong(drafts)
      .filter((group) => group.some(({ wholeKey }) => wholeKey !== group[0]?.wholeKey))
      .flat()
      .filter(({ canGrow }) => canGrow);
    if (growing.length === 0) return;
    for (const draft of growing) draft.grow();
  }
}

/** By class, or else by the player's number, which never changes under a printed ticket. */
function tag(drafts: Draft[]): void {
  const untagged = clashesAmong(drafts).flatMap((group) => {
    const isOneClass = group.every(({ person }) => person.className === group[0]?.person.className);
    for (const draft of isOneClass ? [] : group) {
      const { className } = draft.person;
      if (className !== null) draft.show(`${draft.text} (${className})`);
    }
    return group.filter(({ person }) => person.className === null);
  });
  // Someone may have typed what another's tag then makes, so this goes on until all differ.
  const numbered = new Set<Draft>();
  let next = [...untagged, ...clashesAmong(drafts).flat()];
  while (next.length > 0) {
    for (const draft of new Set(next)) {
      draft.show(`${draft.text} #${draft.person.id}`);
      numbered.add(draft);
    }
    next = clashesAmong(drafts)
      .flat()
      .filter((draft) => !numbered.has(draft));
  }
}

/** By each person's id. The order of the people makes no difference. */
export function distinctNames(people: Person[]): Map<number, ShownNames> {
  const inPublic = publicDrafts(people);
  lengthen(inPublic);
  tag(inPublic);
  const forStaff = inPublic.map(({ person }) => new Draft(person, null));
  tag(forStaff);
  return new Map(
    inPublic.map(({ person, text }, at) => [
      person.id,
      { publicName: text, staffName: forStaff[at]?.text ?? person.name },
    ]),
  );
}
