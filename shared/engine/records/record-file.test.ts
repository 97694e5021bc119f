import { describe, expect, it } from 'vitest';
import { recordRoutes } from '../../api/routes/records.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { makeRecordFile, parseRecordFile } from './record-file.ts';

const record = recordRoutes['POST /games/import'].example;
const text = makeRecordFile(record);

describe('a record file', () => {
  it.each([
    ['as it is written', Buffer.from(text)],
    ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['with CR alone', Buffer.from(text.replaceAll('\n', '\r'))],
    ['in UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('is read %s', (_, bytes) => {
    expect(parseRecordFile(bytes)).toEqual({ json: record });
  });

  it.each([
    [/is empty/, ' \n'],
    [/not the record of a game/, 'A1-D1 F5'],
    [/cut off at line 11/, text.slice(0, text.indexOf('started'))],
    [/not valid JSON at line 5/, text.replace('"lawns",', '"lawns"')],
    [/not valid JSON at line 7/, text.replace('true', 'yes')],
    [/at most 1024 kB/, text + ' '.repeat(1 << 20)],
  ])('is refused: %s', (reason, content) => {
    expect(inEnglish(parseRecordFile(Buffer.from(content)).message)).toMatch(reason);
  });
});
