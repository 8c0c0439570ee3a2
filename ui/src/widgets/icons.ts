/** Outlines on a 24 by 24 grid. */
export const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm16 5 4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h3',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  random:
    'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  paste: 'M9 3h6v4H9ZM9 5H5v16h14V5h-4M9 12h6M9 16h4',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  previous: 'm14.5 6-6 6 6 6',
  next: 'm9.5 6 6 6-6 6',
  close: 'm6 6 12 12M18 6 6 18',
  play: 'M8 5v14l11-7Z',
  pause: 'M8 5v14M16 5v14',
  reset: 'M4 5v5h5M4.6 10A8 8 0 1 1 4.3 14',
  net: 'M7.5 5h4.5v14H7.5ZM3 9.7h18v4.6H3ZM16.5 9.7v4.6',
  patterns: 'M4 4h6v6H4ZM14 14h6v6h-6ZM17 4l3 3-3 3-3-3ZM7 14l3 3-3 3-3-3Z',
  learn: 'm2 9 10-5 10 5-10 5ZM6 11.5V16c0 1.5 2.7 3 6 3s6-1.5 6-3v-4.5M22 9v6',
  goal: 'M6 21V4M6 4h12l-3 4.5 3 4.5H6',
  done: 'm5 12.5 5 5 9-11',
  undone: 'M6 6h12v12H6Z',
  eye: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.8M12 19h.1',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  timer: 'M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15ZM12 10v3.5l2.5 1.5M9.5 2.5h5M12 2.5V6',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1',
  more: 'M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2ZM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2ZM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2Z',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  cube: 'm12 3 8 4.5v9L12 21l-8-4.5v-9ZM4 7.5l8 4.5 8-4.5M12 12v9',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3ZM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7Z',
  photo: 'M4 4h16v16H4ZM4 17l5-5 4 4 2-2 5 5M15.5 8.5h.1',
  torch: 'M13 3 5 13h6l-1 8 9-11h-6Z',
  exchange: 'M4 8h15l-4-4M20 16H5l4 4',
  speak: 'M4 9h4l5-4v14l-5-4H4ZM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  light:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5',
  dark: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z',
} as const;

export type IconName = keyof typeof ICONS;
