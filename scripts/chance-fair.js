#!/usr/bin/env node
// The command that npm installs. It fetches Electron at first use.
import { runCommandLine } from './setup/launch.js';
import { explainingSetupErrors } from './setup/shell.js';

await explainingSetupErrors(() => runCommandLine(process.argv.slice(2), process.cwd()));
