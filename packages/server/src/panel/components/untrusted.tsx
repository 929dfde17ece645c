import { formatNumber } from "@spanward/common/text";
import { splitInvisibleCharacters } from "../../operator/untrusted.ts";

const WHITESPACE_SYMBOLS: Record<string, string> = { "\n": "↵", "\t": "⇥", "\r": "␍" };

function InvisibleCharacter({ invisible, count }: { invisible: string; count: number }) {
  const code = `U+${(invisible.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  const symbol = WHITESPACE_SYMBOLS[invisible];
  return (
    <>
      <mark
        class={symbol && "break"}
      >{`${symbol ?? code}${count > 1 ? `×${formatNumber(count)}` : ""}`}</mark>
      {invisible === "\n" && <br />}
    </>
  );
}

/**
 * Renders model-supplied `text` with bidirectional isolation, and with invisible characters replaced by
 * symbols.
 */
export const UntrustedText = ({ text }: { text: string }) => (
  <bdi class="untrusted" dir="ltr" translate="no">
    {splitInvisibleCharacters(text).map((segment) =>
      typeof segment === "string" ? segment : <InvisibleCharacter {...segment} />,
    )}
  </bdi>
);
