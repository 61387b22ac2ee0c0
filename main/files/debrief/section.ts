/** Its parts are HTML, and stay on one page together. */
export function section(title: string, parts: string[], question?: string): string {
  const discuss = question ? `<p class="discuss"><b class="label">Discuss</b> ${question}</p>` : '';
  return `<section><h2>${title}</h2>${parts.join('\n')}${discuss}</section>`;
}

/** Leaves out the sentences that do not apply. */
export function paragraph(...sentences: (string | false)[]): string {
  return `<p>${sentences.filter(Boolean).join(' ')}</p>`;
}

/** The first column holds each row's heading, and the rest hold figures. */
export function table(headings: string[], rows: string[][]): string {
  const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join('');
  const body = rows.map(
    ([heading, ...cells]) =>
      `<tr><th scope="row">${heading}</th>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`,
  );
  return `<table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

export function percent(share: number, decimals = 1): string {
  const size = Math.abs(100 * share).toFixed(decimals);
  return `${share < 0 && Number(size) > 0 ? '−' : ''}${size}%`;
}

export function pValue(p: number): string {
  return p < 0.001 ? 'p&nbsp;&lt;&nbsp;0.001' : `p&nbsp;=&nbsp;${p.toFixed(p < 0.1 ? 3 : 2)}`;
}

export function figureOf(count: number): string {
  return count.toLocaleString('en-US', { maximumFractionDigits: 1 });
}
