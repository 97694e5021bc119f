/** Games that are kept on this device, and play with no connection. */
export const local = {
  title: 'Play offline',
  about:
    'Play the computer, or pass this device around. These games need no connection and no account, and they stay in this browser.',
  // Under a heading such as "No connection".
  meanwhile: 'Until the server is back, you can play the computer, or pass this device around.',
  gameTitle: '{title} (this device)',
  keepHere: 'Keep the game on this device only',
  noLink:
    'This game is only on this device, so nobody else can open its address. Download it, and send the file.',
  list: {
    title: 'Only on this device',
    // `opponents` is a game’s heading, such as "Bati (easy)".
    menu: '{opponents}: more',
    older: 'Show more from this device',
    // `ago` is "3 hours ago" or "just now".
    lastSeen: 'On the server, as seen {ago}',
  },
  actions: {
    whyMove: 'On the server, this game goes on as practice, and your other devices can open it.',
    move: 'Move to the server',
    save: 'Save to a file',
    delete: 'Delete from this device',
  },
  deleting: {
    question: 'Delete this game?',
    consequence: 'It is only on this device, so it cannot be brought back.',
    yes: 'Delete',
  },
  ready: {
    title: 'Games for offline play',
    yes: 'Ready',
    no: 'Not downloaded',
    downloadAll: 'Download all games',
    downloading: 'Downloading…',
    failed: 'Not everything could be downloaded. Check your connection and your free storage.',
    never: 'This browser is not keeping the page, so you need a connection to open it.',
  },
  unsaved: {
    title: 'This game is not being kept',
    advice:
      'This browser’s storage is full or blocked. You can play on, but your moves are lost when this tab closes, unless you save them to a file.',
  },
  errors: {
    notHere: 'This game is not in this browser. It was played on another device, or deleted.',
    moved: 'This game has moved to the server. You will find it on the home page.',
    unreadable:
      'This browser’s storage is blocked or cannot be read, so its games cannot be opened.',
    needsServer: 'A game with somebody on another device needs the server.',
  },
} as const;
