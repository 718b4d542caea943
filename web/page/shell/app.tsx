import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { HandScreen } from "../hand/screen.js";
import { Icon } from "../parts/icons.js";
import { PlayScreen } from "../play/screen.js";
import { PractiseScreen } from "../practise/screen.js";
import { Worksheet } from "../practise/worksheet.js";
import { RulesScreen } from "../rules/screen.js";
import { HomeScreenOffer } from "./home-screen.js";
import { LANGUAGES, type Language } from "./languages.js";
import { notice } from "./notice.js";
import { route } from "./route.js";
import { language, t } from "./words.js";

const SCREENS = new Map<string, ComponentType>([
  ["hand", HandScreen],
  ["play", PlayScreen],
  ["practise", PractiseScreen],
  ["worksheet", Worksheet],
  ["rules", RulesScreen],
]);
const TABS = ["hand", "play", "practise", "rules"] as const;

function Guarded({ Screen }: { Screen: ComponentType }) {
  const [error] = useErrorBoundary();
  return error ? (
    <p role="alert" class="panel">
      {t("notice.broken")}
    </p>
  ) : (
    <Screen />
  );
}

export function App() {
  const isKnown = SCREENS.has(route.value.screen);
  const screen = isKnown ? route.value.screen : "hand";
  const tab = screen === "worksheet" ? "practise" : screen;
  const title = t("shell.tab", { tab });
  useEffect(() => {
    document.title = `${title} · Total 10`;
    if (!isKnown) notice.value = "notice.link";
  }, [title, route.value]);
  return (
    <>
      <header class="top">
        <h1 dir="ltr">
          Total <span>10</span>
        </h1>
        <nav>
          {TABS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              <Icon name={name} />
              {t("shell.tab", { tab: name })}
            </a>
          ))}
        </nav>
        <select
          aria-label={t("shell.language")}
          value={language.value}
          onChange={(event) => {
            language.value = event.currentTarget.value as Language;
          }}
        >
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </header>
      <main id={`${screen}-screen`}>
        {notice.value && (
          <div class="notice" role="alert">
            <p>{t(notice.value)}</p>
            <button
              type="button"
              onClick={() => {
                notice.value = null;
              }}
            >
              {t("shell.close")}
            </button>
          </div>
        )}
        <HomeScreenOffer stays={screen === "rules"} />
        <Guarded key={screen} Screen={SCREENS.get(screen) ?? HandScreen} />
      </main>
    </>
  );
}
