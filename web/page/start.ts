/** Starts the page, or says which browser it needs. This alone is built for browsers of any age. */
import type { Catalogue } from "total10";
import { type Language, languageFor, speak } from "./shell/languages.js";

/** The build fills in "notice.old". */
declare const CATALOGUES: Record<Language, Catalogue>;

/** The last that the page needs came with Safari 16.4, Chrome 105 and Firefox 121. */
function isRecent(): boolean {
  try {
    new CSSStyleSheet();
    return typeof WebAssembly === "object" && CSS.supports("selector(:has(a))");
  } catch {
    return false;
  }
}

if (isRecent()) {
  const script = document.createElement("script");
  script.type = "module";
  script.src = "main.js";
  document.head.appendChild(script);
} else {
  const [language, message] = [languageFor(""), document.querySelector(".waiting p") as Element];
  speak(language);
  message.className = "old";
  message.textContent = String(CATALOGUES[language].notice?.old);
}
