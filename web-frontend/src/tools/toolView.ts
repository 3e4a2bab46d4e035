import type { ComponentType, ReactNode } from 'react';
import type { Tool, ToolOptions, ToolSlug } from '../catalogue/catalogue';
import type { Failure } from '../engine/errors';
import type { Output } from '../engine/runTool';
import type messages from '../i18n/en.json';
import type { Input } from '../inputs/input';
import type { StepJson } from '../pipeline/step';

/** Why a run must wait. */
export type Lack = keyof typeof messages.run.missing;

export interface ToolProps<Settings> {
  inputs: readonly Input[];
  settings: Settings;
  change: (settings: Partial<Settings>) => void;
  /** The option that the engine refused in the last run or preview, such as `pages` or `ranges[1]`. */
  faulty: string | null;
  /** Opens the dialog for choosing files. */
  browse: () => void;
}

/** What a tool adds to the page that all tools share. */
export interface ToolView<Settings, Options> {
  initial: Settings;
  /** The settings that describe one file, as they are again when another takes its place. */
  ofOneFile?: Partial<Settings>;
  /** Set to keep the files and this part of the settings over a reload. JSON, and no secret. */
  draft?: (settings: Settings) => Partial<Settings>;
  /** The engine's options for these settings. Passwords are added for every tool alike. */
  options: (settings: Settings, inputs: readonly Input[]) => Options;
  /** Why Run must wait, if it must. */
  missing?: (settings: Settings, inputs: readonly Input[]) => Lack | undefined;
  /** For the Run button, where the tool does more than one thing. */
  runLabel?: (settings: Settings, inputs: readonly Input[]) => string;
  /** Set where the options name every page, so that a miscount would lose some. */
  needsExactPageCount?: boolean;
  /** In place of the drop zone, until there is a file. */
  Empty?: ComponentType;
  /** In place of the plain list of files. */
  Files?: ComponentType<ToolProps<Settings>>;
  /** Set where a long list would push the preview out of sight. Wide screens only. */
  filesBesidePages?: boolean;
  Pages?: ComponentType<ToolProps<Settings>>;
  Settings?: ComponentType<ToolProps<Settings>>;
  /** Set where the pages are worked on: they and the settings then fill the window's height. */
  fillsWindow?: boolean;
  /** Round the pages and the settings, to hold what the two share. */
  Provider?: ComponentType<ToolProps<Settings> & { children: ReactNode }>;
  /** Under the message of a failed run, to offer a way on. */
  Remedy?: ComponentType<{ failure: Failure }>;
  /** In place of the result's heading and its Download button. */
  Summary?: ComponentType<{ output: Output }>;
  /** In place of the result's pages or files. */
  Report?: ComponentType<{ output: Output }>;
  /** Set where the settings are work of their own: shown before any file, and kept by Start over. */
  outlastsFiles?: boolean;
  /** The types that it takes besides its tool's, where the settings decide them. */
  alsoAccepts?: (settings: Settings) => Tool['accepts'];
  /** Another tool to run first, in the same job. */
  firstStep?: (settings: Settings, inputs: readonly Input[]) => StepJson | undefined;
  /** Set to have each PDF's `isScan` found out. */
  looksForScans?: boolean;
  /** Files that belong to the settings, and go before the listed ones. */
  leadingFiles?: (settings: Settings) => readonly Input[];
  /**
   * Set where the settings make sense with no page to look at, to offer them in a batch and a
   * pipeline, with these differences. Other tools get a form made from their JSON Schema there.
   */
  asStep?: Partial<Pick<ToolView<Settings, Options>, 'options' | 'missing' | 'Settings'>> & {
    /** For a saved step, where settings are not simply named after options. It is checked. */
    settingsOf?: (options: Options) => Partial<Settings>;
  };
}

export type AnyToolView = ToolView<object, object>;

/** Checks a view against the options that the engine declares, then hides its settings' type. */
export function defineView<Slug extends ToolSlug, Settings extends object>(
  view: ToolView<Settings, ToolOptions[Slug]>,
): AnyToolView {
  return view as unknown as AnyToolView;
}

/** Files in, result out, nothing to set. */
export const plainView: AnyToolView = { initial: {}, options: () => ({}) };
