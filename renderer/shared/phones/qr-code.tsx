import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './qr-code.css';

/** Its library is loaded only when there is something to show. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const [drawn, setDrawn] = useState<{ text: string; svg: string } | null>(null);
  useEffect(() => {
    void import('qrcode')
      .then(({ default: codes }) => codes.toString(text, { type: 'svg', margin: 3 }))
      .then((svg) => setDrawn({ text, svg }));
  }, [text]);
  if (drawn?.text !== text) return <span class="qr-code" />;
  return (
    <img class="qr-code" alt={label} src={`data:image/svg+xml,${encodeURIComponent(drawn.svg)}`} />
  );
}
