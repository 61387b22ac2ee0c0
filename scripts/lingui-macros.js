import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';

/** Turns t`…` and msg`…` into calls to Lingui, for the app's builds and for the unit tests. */
export const linguiMacros = {
  name: 'lingui-macros',
  enforce: 'pre',
  transform: {
    filter: { id: /\.tsx?$/, code: '@lingui/core/macro' },
    async handler(source, filename) {
      const { code, map } = await transformAsync(source, {
        filename,
        configFile: false,
        sourceMaps: true,
        parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
        plugins: [[macros, { stripMessageField: false }]],
      });
      return { code, map };
    },
  },
};
