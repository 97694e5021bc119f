import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { marked, type MarkedToken } from 'marked';

const ELSEWHERE = /^([a-z]+:|\/\/)/i;

/** Every relative link and picture in a package's Markdown leads to a file and heading in it. */
export function checkLinks(packageFolder: string): void {
  const pages = readdirSync(packageFolder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md') && !path.startsWith('node_modules'))
    .map((path) => join(packageFolder, path));
  const links = pages.flatMap((page) => linksIn(page).map((link) => ({ page, link })));
  assert.notEqual(links.length, 0, 'The package has no docs with links.');

  const dead = links
    .filter(({ page, link }) => !leadsSomewhere(page, link))
    .map(({ page, link }) => `${relative(packageFolder, page)} links to ${link}`);
  assert.deepEqual(dead, []);
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const file = path ? join(dirname(page), path) : page;
  if (!existsSync(file)) return false;
  return !anchor || !file.endsWith('.md') || anchorsIn(file).includes(anchor);
}

function linksIn(page: string): string[] {
  return tokensIn(page)
    .flatMap((token) => {
      if (token.type === 'link' || token.type === 'image') return [token.href];
      if (token.type === 'html') return token.text.match(/(?<=\b(href|src)=")[^"]+/g) ?? [];
      return [];
    })
    .filter((link) => !ELSEWHERE.test(link));
}

/** As GitHub and npm make them from the headings. */
function anchorsIn(page: string): string[] {
  return tokensIn(page)
    .filter((token) => token.type === 'heading')
    .map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((words) => words.replaceAll(' ', '-'));
}

function tokensIn(page: string): MarkedToken[] {
  const tokens: MarkedToken[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    tokens.push(token as MarkedToken);
  });
  return tokens;
}
