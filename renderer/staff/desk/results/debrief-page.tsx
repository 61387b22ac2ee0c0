import { msg, t } from '@lingui/core/macro';
import { FileCode, FileSpreadsheet, FileText, Presentation } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import { PAPERS } from '../../../../main/contract/lesson/pages';
import type { Paper } from '../../../../main/contract/lesson/pages';
import { Button } from '../../../controls/button';
import { Choice, offOn } from '../../../controls/choice';
import { onPush } from '../../../link/booth';
import { useLiveSlides } from '../../../shared/lesson/live';
import { projectedDeck } from '../../../shared/lesson/slide-show';
import { ClassFilter } from '../people/class-picker';
import { PlacePicker } from '../place-picker';
import { useSlowCommand } from '../slow-command';
import './debrief-page.css';

const PAPER_NAMES: Record<Paper, Message> = {
  handout: msg`Handout`,
  slides: msg`Slides`,
  key: msg`Answer key`,
  slips: msg`Slips`,
};

type FileKind = 'pdf' | 'html' | 'homework';

const SAVE_TITLES: Record<FileKind, Message> = {
  pdf: msg`Save the PDF`,
  html: msg`Save the web page`,
  homework: msg`Save the homework data`,
};

function savedWords({ paths: [path = '', guide] }: { paths: string[] }): string {
  return guide ? t`Saved ${path}, with its guide beside it` : t`Saved ${path}`;
}

function Preview(): VNode {
  const slides = useLiveSlides();
  return (
    <section class="sheet scrolls debrief-preview" aria-label={t`The fair so far`} tabIndex={0}>
      {slides.length > 0 ? (
        slides
      ) : (
        <p class="muted">{t`Charts appear here soon after the first round.`}</p>
      )}
    </section>
  );
}

export function DebriefPage(): VNode {
  const [names, setNames] = useState(true);
  const [className, setClassName] = useState<string>();
  const [paper, setPaper] = useState<Paper>('handout');
  const [placing, setPlacing] = useState<FileKind | null>(null);
  const [share, setShare] = useState(0);
  const work = useSlowCommand();
  useEffect(() => onPush((push) => push.topic === 'lesson-progress' && setShare(push.share)), []);

  const save = (kind: FileKind, folder: string | undefined): Promise<void> => {
    setShare(0);
    return kind === 'homework'
      ? work.run('save-homework', { folder, className }, savedWords)
      : work.run('save-debrief', { paper, format: kind, names, folder, className }, savedWords);
  };
  const project = (): Promise<void> => {
    setShare(0);
    return work.run('lesson-slides', { names, className }, (deck) => {
      projectedDeck.value = deck;
      return t`The slides were made from the fair as it stood.`;
    });
  };
  const disabled = work.isBusy && t`A file is being made. Wait for it to finish.`;
  return (
    <div class="debrief-page">
      <div class="column">
        <section class="sheet">
          <div class="row people-row">
            <h3>{t`Three lessons`}</h3>
            <ClassFilter value={className} onChoose={setClassName} />
          </div>
          <p class="muted">{t`Expected value, the law of large numbers and card counting, from this fair's own play.`}</p>
          <div class="setting">
            <span>
              {t`Names`} <small>{t`Off shows Player 1, Player 2…`}</small>
            </span>
            <Choice label={t`Names`} options={offOn()} value={names} onChoose={setNames} />
          </div>
          <Button look="gold" disabled={disabled} onPress={project}>
            <Presentation size={28} /> {t`Show the slides`}
          </Button>
        </section>
        <section class="sheet">
          <Choice
            label={t`What to save`}
            options={PAPERS.map((paper) => [paper, say(PAPER_NAMES[paper])] as const)}
            value={paper}
            onChoose={setPaper}
          />
          <div class="row">
            <Button disabled={disabled} onPress={() => setPlacing('pdf')}>
              <FileText size={28} /> {t`Save PDF`}
            </Button>
            <Button disabled={disabled} onPress={() => setPlacing('html')}>
              <FileCode size={28} /> {t`Save web page`}
            </Button>
          </div>
        </section>
        <section class="sheet">
          <p class="muted">{t`The homework data has a row for each bet or decision, and never a pupil's name.`}</p>
          <div class="row">
            <Button disabled={disabled} onPress={() => setPlacing('homework')}>
              <FileSpreadsheet size={28} /> {t`Save homework CSV`}
            </Button>
          </div>
        </section>
        <div class="column scrolls debrief-status">
          {work.outcome}
          {work.isBusy && <progress aria-label={t`Progress`} value={share} />}
        </div>
      </div>
      <Preview />
      {placing && (
        <PlacePicker
          title={say(SAVE_TITLES[placing])}
          onPick={(folder) => save(placing, folder)}
          onClose={() => setPlacing(null)}
        />
      )}
    </div>
  );
}
