/** One for each seat. */
export const PLUMAGES = [
  { name: 'White', colour: '#fffdf6' },
  { name: 'Grey', colour: '#b9c0c4' },
  { name: 'Brown', colour: '#c9a27a' },
  { name: 'Blue', colour: '#9cc3ea' },
  { name: 'Pink', colour: '#f5b5c2' },
  { name: 'Golden', colour: '#f7dc78' },
];
