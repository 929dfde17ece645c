import { Option } from "commander";

export const createJournalOption = () =>
  new Option("--journal <directory or URL>", "the journal's directory, or its postgres:// URL")
    .env("SPANWARD_JOURNAL")
    .default(".spanward");

export const createJsonOption = () => new Option("--json", "print JSON");

/** The Commander parser for a repeatable option. */
export const collectValues = (value: string, previous: string[] = []): string[] => [...previous, value];
