/** Safari clears the storage of a site that is not used for seven days, but not that of an app. */
import { signal } from "@preact/signals";
import { remembered } from "./storage.js";
import { t } from "./words.js";

/** Chromium hands out the means to ask. Safari on a phone can only be told how. */
const installer = signal<{ prompt(): Promise<unknown> } | null>(null);
const isSafariTab =
  (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;
const isDeclined = remembered("declined", (text) => text === "true", String);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installer.value = event as never;
});
addEventListener("appinstalled", () => {
  installer.value = null;
});

/** It stands above every screen until it is declined, and after that only where it `stays`. */
export function HomeScreenOffer({ stays }: { stays: boolean }) {
  if (!(installer.value || isSafariTab) || (isDeclined.value && !stays)) return null;
  const install = () => {
    installer.value?.prompt();
    installer.value = null; // It can ask only once.
  };
  return (
    <div class="notice offer">
      <p>{t(installer.value ? "shell.install_why" : "shell.install_how")}</p>
      {installer.value && (
        <button type="button" class="main" onClick={install}>
          {t("shell.install")}
        </button>
      )}
      {!isDeclined.value && (
        <button
          type="button"
          onClick={() => {
            isDeclined.value = true;
          }}
        >
          {t("shell.close")}
        </button>
      )}
    </div>
  );
}
