const SUITS: Record<string, string> = {
  c: "M12 1.5a5 5 0 0 0-4.4 7.4A5 5 0 1 0 11 16.2c-.2 2.7-1.2 4.7-3 6.3h8c-1.8-1.6-2.8-3.6-3-6.3a5 5 0 1 0 3.4-7.3A5 5 0 0 0 12 1.5z",
  d: "M12 .8q4 6.2 9 11.2-5 5-9 11.2Q8 17 3 12 8 7 12 .8z",
  h: "M12 22.5C9 17.5 1.5 13.8 1.5 7.7 1.5 4.4 4 2.2 6.8 2.2c2.4 0 4.3 1.5 5.2 3.8.9-2.3 2.8-3.8 5.2-3.8 2.8 0 5.3 2.2 5.3 5.5 0 6.1-7.5 9.8-10.5 14.8z",
  s: "M12 1C9 5.5 2 9 2 14.2c0 2.8 2.1 4.6 4.6 4.6 1.9 0 3.5-1 4.4-2.4-.2 2.7-1.2 4.6-3 6.1h8c-1.8-1.5-2.8-3.4-3-6.1.9 1.4 2.5 2.4 4.4 2.4 2.5 0 4.6-1.8 4.6-4.6C22 9 15 5.5 12 1z",
  wild: "M12 .8a2 2 0 1 0 0 4 2 2 0 1 0 0-4zM2 9a2 2 0 1 0 0 4 2 2 0 1 0 0-4zM22 9a2 2 0 1 0 0 4 2 2 0 1 0 0-4zM12 4Q9.5 8 9.3 12.5 6.5 8 2.5 9.5 5.5 13 5.5 19h13q0-6 3-9.5Q17.5 8 14.7 12.5 14.5 8 12 4zM5.5 20.2h13V23h-13z",
};

const OUTLINES = {
  hand: "M10 4h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM5 7 3 8l2 10M14 9l2 3-2 3-2-3z",
  play: "M7 4v16l13-8z",
  practise: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  back: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  remove: "M5 12h14",
  add: "M12 5v14M5 12h14",
  done: "M4 13l5 5L20 7",
};

export function SuitIcon({ suit }: { suit: string }) {
  return (
    <svg class="suit" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SUITS[suit]} />
    </svg>
  );
}

export function Icon({ name }: { name: keyof typeof OUTLINES }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
