// The npm scripts that install first or take several steps. Plain JavaScript with no dependencies, since it runs on a
// fresh clone, and no shell, so that it runs on Windows too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { install, isInstalled, manifestIn } from './install.js';

const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..', '..');
const PACKAGE_OF = { tsc: 'typescript', playwright: '@playwright/test' };
const GENART = ['tsx', 'src/tools/art/genart.ts'];
const BUILD = [
  ['vite', 'build'],
  ['vite', 'build', '--config', 'vite.cli.config.ts'],
];

/** Each task's steps, given the arguments after `--`. */
const TASKS = {
  start: (rest) => [['vite', ...rest]],
  test: (rest) => [GENART, ['vitest', 'run', ...rest]],
  'test:e2e': (rest) => [...BUILD, ['playwright', 'test', ...rest]],
  build: (rest) => [[...BUILD[0], ...rest], BUILD[1]],
  shots: (rest) => [BUILD[0], ['tsx', 'src/tools/shots/shots.ts', ...rest]],
  lint: (rest) => [GENART, ['eslint', '--max-warnings', '0', ...rest]],
  typecheck: (rest) => [GENART, ...['.', 'src/core', 'src/tools'].map((folder) => ['tsc', '-p', folder, ...rest])],
};

function scriptOf(command) {
  const folder = join(ROOT, 'node_modules', PACKAGE_OF[command] ?? command);
  const { bin } = manifestIn(folder);
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

async function runStep([command, ...rest]) {
  // Colour codes would split the printed address for a program that reads it.
  const env = process.stdout.isTTY || process.env.FORCE_COLOR ? process.env : { ...process.env, NO_COLOR: '1' };
  const child = spawn(process.execPath, [scriptOf(command), ...rest], { cwd: ROOT, env, stdio: 'inherit' });
  // A server must not outlive the command that started it.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit');
  return status ?? 1;
}

async function runTask(name, rest) {
  let status = isInstalled(ROOT) ? 0 : install(ROOT);
  for (const step of TASKS[name](rest)) status ||= await runStep(step);
  return status;
}

process.exitCode = await runTask(process.argv[2], process.argv.slice(3));
