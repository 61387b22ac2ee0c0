export type HeadingRole =
  | 'given'
  | 'family'
  | 'second-family'
  /** The Dutch "van der", which has a column of its own. */
  | 'particle'
  /** The whole name; or, beside a column for one half of it, the other half. */
  | 'name'
  /** "Student": a name, unless a better column has it. */
  | 'person'
  | 'id'
  | 'login'
  | 'email'
  | 'status'
  | 'class'
  /** A team, house or dinner table: the class, unless a column has that. */
  | 'team'
  | 'other';

/** Lower-case words without accents or punctuation, so that spellings of a heading agree. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/['’]s\b|[*:/_]in(nen)?\b|\((s|e|a|n|in)\)|\/a\b/g, '')
    .replace(/#/g, ' number ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function phrases(list: string): Set<string> {
  return new Set(list.split(',').map(fold));
}

const PERSON = phrases(`student, students, pupil, pupils, learner, attendee, attendees, participant,
  participants, player, players, guest, guests, member, child, person, people, Schüler, Schülerin,
  Schülers, Kindes, Teilnehmer, Studierende, élève, élèves, étudiant, étudiante, alumno, alumna, alumnos,
  estudiante, estudiantes, participante, asistente, studente, alunno, allievo, aluno, estudante,
  leerling, deelnemer, elev, oppilas, uczeń, ucznia, žák, ученик`);

/** What a form wraps around the word that matters. */
const FILLER = phrases(`what, is, your, please, enter, type, write, the, of, and, legal, official,
  required, tell, us, wie, ist, lautet, dein, ihr, des, der, und, quel, est, votre, ton, de, du, l, d, et, cuál,
  es, tu, su, del, y, qual, è, il, tuo, dello, dell, e, o, seu, do, wat, je, uw, en, och, og, i, ja, a`);

const VOCABULARY: [HeadingRole, Set<string>][] = [
  [
    'given',
    phrases(`first name, first names, first, name first, fname, given name, given names, given, forename,
      forenames, christian name, Vorname, Vornamen, Rufname, prénom, prénoms, nombre pila, nombres,
      primer nombre, primeiro nome, nome próprio, voornaam, roepnaam, förnamn, fornavn, etunimi, imię,
      imiona, křestní jméno, keresztnév, utónév, prenume, имя, ім'я, vardas, eesnimi, adı, 名`),
  ],
  [
    'family',
    phrases(`last name, last names, last, name last, lname, family name, surname, surnames, second name,
      Nachname, Familienname, Zuname, nom famille, apellido, apellidos, primer apellido, apellido 1,
      apellido paterno, cognome, cognom, cognoms, sobrenome, apelido, apelidos, último nome,
      achternaam, familienaam, efternamn, efternavn, etternavn, sukunimi, nazwisko, příjmení,
      priezvisko, vezetéknév, nume familie, prezime, фамилия, прізвище, επώνυμο, soyadı, soyad,
      pavardė, perekonnanimi, priimek, 姓`),
  ],
  ['second-family', phrases('segundo apellido, apellido 2, apellido materno')],
  ['particle', phrases('tussenvoegsel, tussenvoegsels, voorvoegsel')],
  [
    'name',
    phrases(`name, names, full name, full names, display name, sortable name, Namen, Schülername,
      vollständiger Name, vor Nachname, heißt, nom, noms, nom complet, nombre, nombre completo,
      cómo te llamas, nome, nomi, nome completo, nominativo, naam, volledige naam, voor achternaam,
      namn, navn, nimi, jméno, meno, név, nume, ime, ФИО, όνομα, ονοματεπώνυμο, 姓名, 氏名, 名前, 이름`),
  ],
  [
    'id',
    phrases(`id, id number, sis user id, sis id, user id, identifier, candidate number, roll number,
      admission number, UPN, Matrikelnummer, Schülernummer, ID Nummer, identifiant, matricule,
      numéro identification, número id, matrícula, matricola, leerlingnummer, studentnummer`),
  ],
  [
    'login',
    phrases(`user name, login, login id, sis login id, Benutzername, Anmeldename, nom utilisateur,
      nombre usuario, usuario, nome utente, gebruikersnaam`),
  ],
  [
    'email',
    phrases(`email, mail, email address, mail address, Mail Adresse, adresse mail, courriel,
      adresse courriel, correo, correo electrónico, dirección correo, dirección correo electrónico,
      indirizzo email, endereço email, mailadres`),
  ],
  ['status', phrases('status, order status, ticket status, statut, estado, stato')],
  [
    'class',
    phrases(`class, classes, form, section, homeroom, tutor group, form group, reg group, reg, Klasse,
      classe, clase, curso, turma, klas, klass, klasa, luokka, třída, osztály, sınıf, класс, 班级, クラス`),
  ],
  [
    'team',
    phrases(`team, group, house, table, dinner table, period, room, Gruppe, Tisch, groupe, équipe, grupo,
      equipo, mesa, gruppo, groep`),
  ],
  [
    'other',
    phrases(`timestamp, date, grade, year, score, points, age, phone, number, no, nr, notes, teacher,
      role, Note`),
  ],
];

const NUMBER = phrases('number, no, num, nr, Nummer, numéro, code');

const ALSO_NAMES = phrases('Klas, Reg, Mesa');

const ROLES = new Map(
  VOCABULARY.flatMap(([role, set]) => [...set].map((phrase) => [squeeze(phrase), role] as const)),
);

/** Whole phrases only, so that "Teacher name" and "Buyer first name" are nobody's name. */
export function roleOf(heading: string): HeadingRole | null {
  const words = spaced(heading);
  return roleOfPhrase(words) ?? roleOfPhrase(words.replace(/\([^()]*\)|\[[^[\]]*\]/g, ''));
}

/** "First name, Last name" over one column: its comma does not mean "Family, Given". */
export function isGivenFirst(heading: string): boolean {
  return /^(given|name) family$/.test(halvesOf(meaningfulWords(heading)) ?? '');
}

/** "Apellidos y nombre". */
export function namesBothHalves(heading: string): boolean {
  return halvesOf(meaningfulWords(heading)) !== null;
}

/** Speaks of a name in words that are not known, as in "Preferred name". */
export function mentionsName(heading: string): boolean {
  return meaningfulWords(spaced(heading)).some(
    (word) => ROLES.get(word) === 'name' || word.endsWith('name'),
  );
}

/** Has a word for a class or a team in it, as in "Red Team". */
export function mentionsGroup(text: string): boolean {
  return meaningfulWords(text).some((word) => isGroup(ROLES.get(word)) && !ALSO_NAMES.has(word));
}

function isGroup(role?: HeadingRole): boolean {
  return role === 'class' || role === 'team';
}

function spaced(heading: string): string {
  return heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
}

function roleOfPhrase(heading: string): HeadingRole | null {
  const words = meaningfulWords(heading);
  const isOfPerson = fold(heading)
    .split(' ')
    .some((word) => PERSON.has(word));
  if (words.length === 0) return isOfPerson ? 'person' : null;
  const phrase = words.join('');
  if (isOfPerson && NUMBER.has(phrase)) return 'id';
  // "Class name" and "Table number" are the class and the table.
  const [group, ...rest] = words.filter((word) => !NUMBER.has(word) && ROLES.get(word) !== 'name');
  const groupRole = rest.length === 0 ? ROLES.get(group ?? '') : undefined;
  if (groupRole && isGroup(groupRole)) return groupRole;
  return ROLES.get(phrase) ?? (halvesOf(words) ? 'name' : null);
}

function meaningfulWords(heading: string): string[] {
  return fold(heading)
    .split(' ')
    .filter((word) => word !== '' && !FILLER.has(word) && !PERSON.has(word));
}

/** For a heading that names both halves, such as "Nom et prénom", their roles in order. */
function halvesOf(words: string[]): string | null {
  for (let cut = 1; cut < Math.min(words.length, 5); cut++) {
    const roles = [words.slice(0, cut), words.slice(cut)].map((half) => ROLES.get(half.join('')));
    const isHalf = roles.map((role) => role === 'given' || role === 'family' || role === 'name');
    if (isHalf.every(Boolean) && roles[0] !== roles[1]) return roles.join(' ');
  }
  return null;
}

function squeeze(phrase: string): string {
  return phrase.replaceAll(' ', '');
}
