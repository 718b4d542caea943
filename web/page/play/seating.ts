/** Who sits where. It is kept in the notes of the record, where `total10 play` keeps its own. */
export const GAMES = ["total10", "chinese-ten"] as const;
export const LEVELS = ["beginner", "easy", "normal", "hard"] as const;
export const BOTS = {
  beginner: "beginner",
  easy: "greedy",
  normal: "coach",
  hard: "expert",
} as const;
export const LONGEST_NAME = 12;

export type GameName = (typeof GAMES)[number];

export interface Seating {
  names: string[];
  /** They have the first seats, and bots the others. */
  people: number;
  level: (typeof LEVELS)[number];
  offers: "helpful";
  /** The bots'. */
  seed: number;
}

/** The names that the page gives out. A record keeps them in English. */
export const ANIMALS: Record<string, string> = {
  Fox: "🦊",
  Owl: "🦉",
  Bear: "🐻",
  Hare: "🐰",
  Lynx: "🐱",
  Wolf: "🐺",
  Crow: "🐦",
  Elk: "🦌",
};
export const ALONE = "You";

export function seatNames(given: string[], people: number, players: number): string[] {
  const names: string[] = [];
  for (let seat = 0; seat < people; seat++) {
    const name = [...(given[seat] ?? "").trim()].slice(0, LONGEST_NAME).join("");
    names.push(people === 1 ? ALONE : name || `Player ${seat + 1}`);
  }
  return [
    ...names,
    ...Object.keys(ANIMALS).filter((name) => !nameGivenTwice([...names, name])),
  ].slice(0, players);
}

/** The first that is another's too, whatever its capitals. */
export function nameGivenTwice(names: string[]): string | undefined {
  const plain = names.map((name) => name.toLowerCase());
  return names.find((_, seat) => plain.indexOf(plain[seat] ?? "") < seat);
}

export function readSeating(note: unknown, players: number): Seating {
  const { names, people, level, seed } = note as Seating;
  const fits =
    Array.isArray(names) &&
    names.length === players &&
    names.every((name) => typeof name === "string") &&
    [people, seed].every(Number.isSafeInteger) &&
    people >= 1 &&
    people <= players &&
    LEVELS.includes(level);
  if (!fits) throw new RangeError("this seating does not fit the game");
  return { names, people, level, offers: "helpful", seed };
}
