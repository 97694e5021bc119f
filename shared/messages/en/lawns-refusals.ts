/**
 * Why a move, a layout or a yard file of Lawns is refused. `last` is the letter of the yard's last
 * column, `height` the number of its last row, and `text` what somebody typed, in quotation marks.
 */
export const lawnsRefusals = {
  notShooting: 'Shooting starts when both players have placed their lawns.',
  cleared: 'You have cleared the yard. Wait for your opponent to finish.',
  alreadyShot:
    'You have already fired at {cell}: {result, select, missed {Missed} bite {Bite} other {Ate}}. Choose another cell.',
  lawnsFixed: 'Shooting has begun, so the lawns can no longer be moved.',
  planTooLong:
    'A plan holds at most {most, plural, one {# cell} other {# cells}}, and this one has {count, number}.',
  salvo: {
    none: 'This game has no salvos. Fire at one cell.',
    twice: 'The salvo names {cell} twice. Choose different cells.',
    size: 'This salvo must have {allowed, plural, one {# cell} other {# cells}}, not {count, number}.',
  },
  options: {
    racedSalvo: 'Salvos cannot be raced. Choose another kind of turn, or take turns.',
    noRoom:
      'These lawns do not fit in a yard of {width} × {height}, or only in very few ways. Choose a larger yard, or fewer or shorter lawns.',
  },
  cell: {
    unreadable:
      '{text} is not a cell. Write a letter from A to {last} and a number from 1 to {height}, as in B7.',
    cyrillic:
      '{text} has a Cyrillic letter, which could mean more than one column. Write a Latin letter from A to {last} and a number from 1 to {height}, as in B7.',
    // `name` is a cell or a lawn, such as K1 or H1-K1.
    offYard: '{name} is off the yard: columns run from A to {last} and rows from 1 to {height}.',
  },
  layout: {
    // `faults` are whole sentences.
    refused: 'This layout cannot be used. {faults}',
    oneField: 'Send exactly one of "lawns", "grid" and "random".',
    unreadable: '{text} is not a lawn. Write its two ends, as in A1-D1, or its one cell, as in F5.',
    diagonal: '{name} is diagonal. A lawn is straight, across or down.',
    bent: 'The lawn on {cells} is bent, or is several lawns that touch.',
    // `lawns` names the `count` lawns of that length.
    missing:
      'A lawn of length {length} is missing: a yard has {wanted, number}, and this one has {count, plural, =0 {none} one {# ({lawns})} other {# ({lawns})}}.',
    extra:
      'Too many lawns of length {length}: a yard has {wanted, plural, =0 {none} one {#} other {#}}, and this one has {count, number} ({lawns}).',
  },
  // A layout that is drawn as rows of characters.
  grid: {
    stray: 'Row {row} has {text}. Draw # for lawn and . for none.',
    width: 'Row {row} has {count} cells, not {wanted}.',
    height: 'The grid has {count} rows, not {wanted}.',
    ambiguous:
      'The grid does not show for certain which cells form which lawn. Give a list of lawns, as in A1-D1 F5.',
    noReading:
      'The grid has {count, plural, one {# cell} other {# cells}} of lawn, which cannot be split into straight lawns of the lengths {lengths}.',
  },
  file: {
    tooLarge: 'A yard file has at most {kilobytes} kB.',
    workbook: "This is a spreadsheet's own format. Save it as CSV.",
    notText: 'This is not a text file. Save it as text or CSV.',
    // `faults` are whole sentences about the fields of a JSON file.
    badJson: '{faults}',
    gridAndList: 'There is both a grid and a list of lawns, and they differ. Remove one.',
    noLawns:
      'No lawns were found. List them, as in A1-D1 F5, or draw {rows, plural, =10 {ten rows} one {# row} other {# rows}} of # for lawn and . for none.',
    longList: 'The list has {count} items, not {wanted, plural, =10 {ten} one {#} other {#}}.',
    strayLine: 'The line {text} stands inside the grid, and is not a row of it.',
    strayCell: 'A cell has {text}. Put X for lawn, and . or nothing for none.',
    letteredRows:
      'The rows have letters. Here A to {last} name columns, and 1 to {height} name rows.',
    cyrillicColumns: 'The columns {text} are Cyrillic. Name them A to {last}, in Latin.',
    // `labels` is a list such as "1, 2, 2, 4", in which a row without a number is "?".
    rowNumbers: 'The rows are numbered {labels}. Number them from 1 to {height}, each once.',
    rows: 'The grid has {count} rows, not {wanted}. Number the rows 1 to {wanted}, or put a . in each empty cell.',
    columns:
      'The grid has {count} columns, not {wanted}. Name the columns A to {last}, or put a . in each empty cell.',
  },
} as const;
