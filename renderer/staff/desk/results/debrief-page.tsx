import { FileCode, FileSpreadsheet, FileText } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../controls/button';
import { Choice, OFF_ON } from '../../../controls/choice';
import { onPush } from '../../../link/booth';
import { useLiveSlides } from '../../../shared/lesson/live';
import { ClassFilter } from '../people/class-picker';
import { PlacePicker } from '../place-picker';
import { useSlowCommand } from '../slow-command';

const FILE_NAMES = { pdf: 'the PDF', html: 'the web page', homework: 'the homework data' };
type FileKind = keyof typeof FILE_NAMES;

function savedWords({ paths: [path, guide] }: { paths: string[] }): string {
  return guide ? `Saved ${path}, with its guide beside it` : `Saved ${path}`;
}

function Preview(): VNode {
  const slides = useLiveSlides();
  return (
    <section class="sheet debrief-preview" aria-label="The fair so far">
      {slides.length > 0 ? (
        slides
      ) : (
        <p class="muted">Charts appear here soon after the first round.</p>
      )}
    </section>
  );
}

export function DebriefPage(): VNode {
  const [names, setNames] = useState(true);
  const [className, setClassName] = useState<string>();
  const [placing, setPlacing] = useState<FileKind | null>(null);
  const [share, setShare] = useState(0);
  const work = useSlowCommand();
  useEffect(() => onPush((push) => push.topic === 'lesson-progress' && setShare(push.share)), []);

  const save = (kind: FileKind, folder: string | undefined): Promise<void> => {
    setShare(0);
    return kind === 'homework'
      ? work.run('save-homework', { folder, className }, savedWords)
      : work.run('save-debrief', { format: kind, names, folder, className }, savedWords);
  };
  const disabled = work.isBusy && 'A file is being made. Wait for it to finish.';
  return (
    <div class="debrief-page">
      <div class="column">
        <section class="sheet">
          <div class="row people-row">
            <h3>The debrief</h3>
            <ClassFilter value={className} onChoose={setClassName} />
          </div>
          <p class="muted">
            A handout made from this fair: everyone's path, luck against skill, the house edge and
            the commonest mistakes, with questions to discuss.
          </p>
          <div class="setting">
            <span>
              Names <small>Off shows Player 1, Player 2…</small>
            </span>
            <Choice label="Names" options={OFF_ON} value={names} onChoose={setNames} />
          </div>
          <div class="row">
            <Button look="gold" disabled={disabled} onPress={() => setPlacing('pdf')}>
              <FileText size={28} /> Save PDF
            </Button>
            <Button disabled={disabled} onPress={() => setPlacing('html')}>
              <FileCode size={28} /> Save web page
            </Button>
          </div>
        </section>
        <section class="sheet">
          <h3>Data for homework</h3>
          <p class="muted">
            A row for each blackjack decision and each roulette bet, with a guide to the columns. It
            never holds names.
          </p>
          <div class="row">
            <Button disabled={disabled} onPress={() => setPlacing('homework')}>
              <FileSpreadsheet size={28} /> Save homework CSV
            </Button>
          </div>
        </section>
        <div class="column scrolls debrief-status">
          {work.outcome}
          {work.isBusy && <progress aria-label="Progress" value={share} />}
        </div>
      </div>
      <Preview />
      {placing && (
        <PlacePicker
          title={`Save ${FILE_NAMES[placing]}`}
          onPick={(folder) => save(placing, folder)}
          onClose={() => setPlacing(null)}
        />
      )}
    </div>
  );
}
