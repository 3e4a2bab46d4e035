import { t } from '../batch/strings';
import type { AnyToolView, ToolView } from '../tools/toolView';
import type { Options, Schema } from './schema';
import { SchemaField, Unparsed } from './SchemaField';

/** A file's password is asked for beside the file, and `preview` is for the editor alone. */
const NOT_ASKED = ['password', 'passwords', 'preview'];

/** A form made from a tool's JSON Schema. Its settings are the options themselves. */
export function schemaView({ properties = {}, required = [] }: Schema): AnyToolView {
  const view: ToolView<Options, Options> = {
    initial: {},
    options: (settings) => settings,
    missing(settings) {
      if (Object.values(settings).some((value) => value instanceof Unparsed)) return 'json';
      return required.some((name) => settings[name] === undefined) ? 'required' : undefined;
    },
    Settings({ settings, change, faulty }) {
      const asked = Object.entries(properties).filter(
        ([name]) => !NOT_ASKED.includes(name) || Object.hasOwn(settings, name),
      );
      if (asked.length === 0) return <p className="text-sm text-muted">{t('schema.none')}</p>;
      return asked.map(([name, schema]) => (
        <SchemaField
          key={name}
          {...{ name, schema }}
          value={settings[name]}
          invalid={faulty?.split(/[.[]/)[0] === name}
          onChange={(value) => change({ [name]: value })}
        />
      ));
    },
  };
  return view as unknown as AnyToolView;
}
