import { useState } from "preact/hooks";
import { t } from "../shell/words.js";
import { type Position, writePosition } from "./position.js";

export function Share({ now }: { now: Position }) {
  const [copied, setCopied] = useState("");
  const link = `${location.href.split("#")[0]}#hand?${writePosition(now)}`;
  const copy = () =>
    navigator.clipboard?.writeText(link).then(
      () => setCopied(link),
      () => {},
    );
  return (
    <>
      <input
        readOnly
        dir="ltr"
        value={link}
        aria-label={t("mine.link")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" onClick={copy}>
        {t(copied === link ? "mine.copied" : "mine.copy")}
      </button>
    </>
  );
}
