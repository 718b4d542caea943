export const LANGUAGES = { en: "English", he: "עברית", no: "Norsk" };
export type Language = keyof typeof LANGUAGES;

const TAGS = { en: /^en\b/, he: /^(he|iw)\b/, no: /^n[obn]\b/ };

/** The one that was chosen, or else the first of the browser's that the page speaks. */
export function languageFor(chosen: string): Language {
  for (const tag of [chosen, ...(navigator.languages ?? [navigator.language])])
    for (const name of Object.keys(TAGS) as Language[]) if (TAGS[name].test(tag)) return name;
  return "en";
}

export function speak(language: Language): void {
  document.documentElement.lang = language;
  document.documentElement.dir = language === "he" ? "rtl" : "ltr";
}
