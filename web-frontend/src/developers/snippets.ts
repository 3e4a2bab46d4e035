/** A call of the one-call route, as a program in each of four languages. */

export interface ApiCall {
  origin: string;
  tool: string;
  options: object;
  filenames: readonly string[];
}

const PASSWORDS = ['password', 'passwords', 'userPassword', 'ownerPassword'];

const masked = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(masked) : value && 'YOUR_PASSWORD';

const jsonOf = (options: object, indent?: number) =>
  JSON.stringify(
    options,
    (name, value: unknown) => (PASSWORDS.includes(name) ? masked(value) : value),
    indent,
  );

/** A JSON string is one in TypeScript, Python and Java too. */
const quoted = (text: string) => JSON.stringify(text);
const forShell = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

function curl({ origin, tool, options, filenames }: ApiCall): string {
  // In its quotes, a comma or a semicolon means nothing to curl.
  const files = filenames.map(
    (name) => `-F ${forShell(`file=@"${name.replace(/["\\]/g, '\\$&')}"`)}`,
  );
  return [
    `curl --fail-with-body -OJ ${forShell(`${origin}/v1/tools/${tool}`)}`,
    '-H "Authorization: Bearer $PDFWORKS_KEY"',
    ...files,
    `--form-string ${forShell(`options=${jsonOf(options)}`)}`,
  ].join(' \\\n  ');
}

function typeScript({ origin, tool, options, filenames }: ApiCall): string {
  const method = tool.replace(/-(.)/g, (_, initial: string) => initial.toUpperCase());
  return `import { readFileSync, writeFileSync } from 'node:fs';
import { PDFWorks } from '@pdfworks/sdk';

const pdfworks = new PDFWorks({ baseUrl: ${quoted(origin)}, apiKey: process.env.PDFWORKS_KEY! });
const files = ${JSON.stringify(filenames)}.map((filename) => ({ filename, content: readFileSync(filename) }));
const result = await pdfworks.tools.${method}(files, ${jsonOf(options, 2)});
writeFileSync(result.filename, result.bytes);`;
}

function python({ origin, tool, options, filenames }: ApiCall): string {
  return `import os
import requests

answer = requests.post(
    ${quoted(`${origin}/v1/tools/${tool}`)},
    headers={"Authorization": "Bearer " + os.environ["PDFWORKS_KEY"]},
    files=[("file", open(name, "rb")) for name in ${JSON.stringify(filenames)}],
    data={"options": ${quoted(jsonOf(options))}},
)
if answer.status_code != 200:  # A long call answers 202, with a job to follow.
    raise SystemExit(answer.text)
with open("result", "wb") as result:
    result.write(answer.content)`;
}

function java({ origin, tool, options, filenames }: ApiCall): string {
  return String.raw`import module java.net.http; // Java 25

void main() throws Exception {
  String boundary = UUID.randomUUID().toString();
  String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
  var form = new ByteArrayOutputStream();
  for (String name : List.of(${filenames.map(quoted).join(', ')})) {
    form.write((part + "file; filename=\"" + name.replace("\"", "%22") + "\"\r\n\r\n").getBytes());
    form.write(Files.readAllBytes(Path.of(name)));
    form.write("\r\n".getBytes());
  }
  String options = ${quoted(jsonOf(options))};
  form.write((part + "options\r\n\r\n" + options + "\r\n--" + boundary + "--\r\n").getBytes());

  var request = HttpRequest.newBuilder(URI.create(${quoted(`${origin}/v1/tools/${tool}`)}))
      .header("Authorization", "Bearer " + System.getenv("PDFWORKS_KEY"))
      .header("Content-Type", "multipart/form-data; boundary=" + boundary)
      .POST(HttpRequest.BodyPublishers.ofByteArray(form.toByteArray()));
  var answer = HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
  if (answer.statusCode() != 200) { // A long call answers 202, with a job to follow.
    throw new IOException(new String(answer.body()));
  }
  Files.write(Path.of("result"), answer.body());
}`;
}

export const SNIPPETS = { curl, TypeScript: typeScript, Java: java, Python: python };
