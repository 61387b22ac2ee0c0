import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distinctNames } from '../../../main/fair/players/distinct-names';
import { fitName, lookKey, searchKey } from '../../../main/fair/players/names';
import { isRude } from '../../../main/fair/players/rude-names';

const list = (text) => text.split(/,\s*/).map((name) => name.trim());

// Model-labelled: names from many countries, each with some part that a word list could trip on.
const REAL =
  list(`Harshit, Anusha, Fukuda, Assefa, Akshit, Lakshit, Rakshit, Ishita, Akshita, Dikshit,
  Kshitij, Shital, Shitole, Nishit, Darshit, Anushka, Tanushree, Anushree, Dhanush, Anusuya, Manushi,
  Hardik, Sukhdeep, Dixit, Kunal, Manal, Anali, Analia, Analisa, Annalena, Annalise, Anneliese,
  Fukushima, Fukui, Fukuyama, Fukumoto, Fuko, Yamashita, Matsushita, Kinoshita, Takeshita, Shitara,
  Assefa Tadesse, Asselin, Assel, Assya, Assma, Assaf, Assunta, Assou, Hassan, Nasser, Yassin, Bassam,
  Van Assche, Cassandra, Douglass, Passmore, Massimo, Arsene, Arsenio, Arsema, Arseniy, Arsham,
  Pornchai, Porntip, Pornthip, Siriporn, Supaporn, Kittiporn, Patcharaporn, Titiporn, Phuc, Phúc Nguyen,
  Bich Ngoc, Bích, Ngoc Bich Tran, Dung, Long Dong, Wang Fu, Fu, Wong Fuk Ming, Shi Ting, Shiting,
  Wankhede, Wankel, Rangga, Airlangga, Anggara, Ningga, Nigel, Nigar, Nigora, Nigam, Niggli,
  Dick Van Dyke, Dickens, Dickson, Dickey, Dickie, Dickinson, Riddick, Baldick, Dickman, Vandyke,
  Hancock, Hitchcock, Babcock, Cockburn, Cocker, Cockcroft, De Cock, Peacock, Woodcock, Alcock,
  Cummings, Cumming, Cummins, Cumali, Cuma, Cumhur, Cumberbatch, Ó Cumhail, Fagan, Fagerström, Fagbemi,
  Fagunwa, Fagiani, György, Gyorgy, Georgy, Gasmi, Kike García, Kikelomo, Mahboob, Mehboob, Boobalan,
  Negrón, Negroni, Montenegro, Negroponte, Luca Del Negro, Schinke, Chinku, Semen Petrov, Semenov,
  Semenya, Tiit, Titus, Tito, Titi, Tittensor, Dildora, Hanus, Annus, McAnally, Jaanus, Sylvanus, Slutsky, Turdiev,
  Turdubek, Pissarro, Penistone, Rapelang, Draper, Sexton, Essex, Scunthorpe, Twatwa, Hooker,
  John Hooker, Abbos, Abeed, Cuckow, Felchlin, Kuntal, Fanny, Gaylord, Lipshitz, Kanal, Sanal, Janal,
  Аво, Гліб, Анна, 李明, محمد, Σοφία, שרה, Anna L, Ana L., Dan Al, A. S. Smith, Ben Isaac, Chris Hitchens`);

const RUDE =
  list(`fuck, Fuck You, FUCKER, Fuuuck, f u c k, F.U.C.K, fuk, Fuk U, Fuk Off, fck, phuck,
  Motherfucker, xXfuckXx, shit, Sh1t head, Shithead, ShitFace, Shitty, shittt, $hit, Bullshit, S.H.I.T,
  Holy Shit, shit123, Big Shit, ass, Asshole, a55hole, Ass Hat, Asswipe, Dumbass, Fat Ass, FatAss, arse,
  Arsehole, bitch, B1tch, Bitches, Sonofabitch, cunt, Cunts, Cuntface, dick, Dickhead, Dick Head,
  Big Dick, BigDick, Suck My Dick, cock, Cocksucker, Big Cock, penis, Pen1s, Penisface, vagina, pussy,
  wanker, Wank, twat, Twatface, slut, Slutty, whore, bastard, bollocks, Blowjob, dildo, porn, Pornhub,
  Porn Star, anal, anus, boobs, Boobies, tits, Titties, cum, Cumshot, piss, Piss Off, prick, turd,
  sex, Sexy, rapist, Rape, retard, Retarded, nigger, N1gga, niggas, faggot, fag, kike, chink, jizz,
  Shitdick, Ｆｕｃｋ, Sam is a shit, shit_head`);

test('real names pass the filter', () => expect(REAL.filter(isRude)).toEqual([]));
test('rude ones do not', () => expect(RUDE.filter((name) => !isRude(name))).toEqual([]));

test.each([
  ['lukasz', 'Łukasz'],
  ['soren', 'Søren'],
  ['dorde', 'Đorđe'],
  ['isik', 'Işık'],
  ['ipek', 'İpek'],
  ['strasse', 'Straße'],
  ['thora', 'Þóra'],
  ['aegir', 'Ægir'],
  ['nguyen duc', 'Nguyễn Đức'],
  ['kaiulani', 'Kaʻiulani'],
  ['jean luc obrien', 'Jean‑Luc O’Brien'],
  ['محمد', 'مُحَمَّد'],
])('typing %s finds %s', (typed, name) => expect(searchKey(name)).toBe(searchKey(typed)));

/** Each person is a name from a list, or the fields that differ from one. */
function shown(...people) {
  const names = distinctNames(
    people.map((person, at) => ({
      ...{ id: at + 1, givenName: null, className: null, isListed: true },
      ...(typeof person === 'string' ? { name: person } : person),
    })),
  );
  return people.map((_, at) => names.get(at + 1));
}
const inPublic = (...people) => shown(...people).map(({ publicName }) => publicName);

test.each([
  ['Hal Reyes III', null, 'Hal R.'],
  ['Hal Reyes III', 'Hal', 'Hal R.'],
  ['Martin Luther King, Jr.', null, 'Martin K.'],
  ['Naomasa Ii', null, 'Naomasa I.'],
  ['Rosa van der Berg', null, 'Rosa B.'],
  ['Rosa van der Berg', 'Rosa', 'Rosa B.'],
  ['Minh Le', 'Minh', 'Minh L.'],
  ['Omar al-Rashid', null, 'Omar R.'],
  ["Maeve O'Brien", null, 'Maeve O.'],
  ['MOREAU Léa', null, 'Léa M.'],
  ['MOREAU Léa', 'Léa', 'Léa M.'],
  ['Léa MOREAU DUPONT', null, 'Léa M.'],
  ['LE GALL Jean Pierre', null, 'Jean Pierre G.'],
  ['de GAULLE Anne', null, 'Anne G.'],
  ["D'ANGELO Éva", null, 'Éva D.'],
  ['McDONALD Ann', null, 'Ann M.'],
  ['LI Wei', null, 'Wei L.'],
  ['AJ Smith', null, 'AJ S.'],
  ['ADA LOVELACE', null, 'ADA L.'],
  ['Gabriel García Márquez', 'Gabriel', 'Gabriel G.'],
  ['Mary Ann Smith', 'Mary Ann', 'Mary Ann S.'],
  ['Dr. Jane Smith', null, 'Jane S.'],
  ['Robert Smith (Bob)', null, 'Robert S.'],
  ['Sam Lee 2', null, 'Sam L. 2'],
  ['Guest 12', null, 'Guest 12'],
  ['Madonna', null, 'Madonna'],
  ['李明', '明', '李明'],
  ['Анна Иванова', null, 'Анна И.'],
])('%s, given name %s, is %s in public', (name, givenName, short) =>
  expect(inPublic({ name, givenName })).toEqual([short]),
);

describe('people who would look alike', () => {
  test.each([
    ['Gus Grant, Gus Green, Gus Gold, Gus Hill', 'Gus Gra., Gus Gre., Gus Go., Gus H.'],
    ['Sam Lee, Sam Leeson', 'Sam Lee, Sam Lees.'],
    ['Zoë Adler, Zoe Abbot', 'Zoë Ad., Zoe Ab.'],
    ['Mary Ann Smith, Mary Jo Smith', 'Mary Ann S., Mary Jo S.'],
    ['Hal Reyes III, Hal Reyes Jr.', 'Hal R. III, Hal R. Jr.'],
    ['Abe Assefa, Abe Ashby', 'Abe Asse., Abe Ash.'],
    ['Sam Lee, Sam Lee', 'Sam L. #1, Sam L. #2'],
    ['Sam Lee, Sam Lee, Sam Lowe', 'Sam Le. #1, Sam Le. #2, Sam Lo.'],
    ['ANNA, ΑΝΝΑ', 'ANNA #1, ΑΝΝΑ #2'],
  ])('%s are %s', (names, expected) => expect(inPublic(...list(names))).toEqual(list(expected)));

  test('namesakes are told apart by class first', () => {
    const sams = ['7A', '7B', '7B', null].map((className) => ({ name: 'Sam Lee', className }));
    expect(shown(...sams)).toEqual(
      ['(7A)', '(7B) #2', '(7B) #3', '#4'].map((tag) => ({
        publicName: `Sam L. ${tag}`,
        staffName: `Sam Lee ${tag}`,
      })),
    );
  });

  test('never do, whatever is typed', () => {
    const word = fc.constantFrom(
      ...'Gus gus G. G Gr. Grant Green GRANT Jr. #1 #2 (7A) 2'.split(' '),
    );
    const person = fc.record({
      name: fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' ')),
      className: fc.constantFrom(null, '7A', '7-A', '7B'),
      isListed: fc.boolean(),
    });
    const allDiffer = (people) =>
      ['publicName', 'staffName'].every(
        (kind) => new Set(shown(...people).map((it) => lookKey(it[kind]))).size === people.length,
      );
    const crowd = fc.array(person, { maxLength: 40, size: 'max' });
    fc.assert(fc.property(crowd, allDiffer), { seed: 1, numRuns: 300 });
  });
});

test('a name that is too long loses its middle, and no more than it must', () => {
  expect(fitName(' Ada   Lovelace ')).toBe('Ada Lovelace');
  expect(fitName('Maria Fernanda Guadalupe de los Santos Hernández')).toBe(
    'Maria F. G. de los Santos Hernández',
  );
  for (const name of [
    'x'.repeat(300),
    `${'Ab Cd '.repeat(40)}End`,
    '👩‍👩‍👧'.repeat(30),
    `a${'\u0301'.repeat(99)}`,
  ]) {
    const fitted = fitName(name);
    expect([...fitted].length).toBeLessThanOrEqual(40);
    expect(fitName(fitted)).toBe(fitted);
  }
  expect(fitName(`Ana ${'Wolfeschlegelstein'.repeat(3)}dorff`)).toMatch(/^Ana Wolfe.*….*dorff$/);
});
