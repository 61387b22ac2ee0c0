// Linux and macOS start at login whatever a file in the user's home folder names.
import os from 'node:os';
import path from 'node:path';
import { escapeMarkup } from './escape-markup';

export interface LoginFile {
  file: string;
  text: string;
}

/** The Desktop Entry Specification escapes twice: for the quotes, and then as any other value. */
function desktopArgument(argument: string): string {
  const quoted = `"${argument.replace(/["`$\\]/g, '\\$&')}"`;
  return quoted.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('%', '%%');
}

export function autostartEntry(command: string[]): LoginFile {
  const settings = process.env.XDG_CONFIG_HOME ?? path.join(os.homedir(), '.config');
  const exec = command.map(desktopArgument).join(' ');
  return {
    file: path.join(settings, 'autostart', 'chance-fair.desktop'),
    text: `[Desktop Entry]\nType=Application\nName=Chance Fair\nExec=${exec}\n`,
  };
}

/** A launch agent, because a macOS login item cannot be given arguments. */
export function launchAgent(command: string[]): LoginFile {
  const strings = command.map((argument) => `<string>${escapeMarkup(argument)}</string>`);
  return {
    file: path.join(os.homedir(), 'Library', 'LaunchAgents', 'app.chance-fair.plist'),
    text: `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
  <key>Label</key><string>app.chance-fair</string>
  <key>ProgramArguments</key><array>${strings.join('')}</array>
  <key>RunAtLoad</key><true/>
  <key>ProcessType</key><string>Interactive</string>
</dict></plist>
`,
  };
}
