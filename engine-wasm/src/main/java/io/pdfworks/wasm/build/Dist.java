package io.pdfworks.wasm.build;

import io.pdfworks.engine.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Writes what goes beside {@code engine.wasm}: TeaVM's runtime, the catalogue and the resources.
 */
public final class Dist {
  /**
   * The Worker may not fetch, so it is given a module that the page has compiled, with or without
   * the browser's string built-ins. The runtime expects to compile the module itself.
   */
  private static final Map<String, String> RUNTIME_EDITS =
      Map.of(
          "= compileModule(src, isNodeJs);",
          "= Promise.resolve(src);",
          "userExports, await hasStringBuiltins());",
          "userExports, !WebAssembly.Module.imports(module).some((i) => i.module === \"wasm:js-string\"));",
          "import(\"node:fs/promises\")",
          "Promise.reject(new Error(\"The engine reads no files\"))");

  private static final String RUNTIME_TYPES =
      """
      export function load(
        module: WebAssembly.Module,
        options: { noAutoImports: boolean },
      ): Promise<{ exports: { run(request: string, host: object): string } }>;
      """;

  private Dist() {}

  /** Takes TeaVM's runtime and the folder to write to. */
  public static void main(String[] arguments) throws IOException {
    String runtime = Files.readString(Path.of(arguments[0]));
    for (Map.Entry<String, String> edit : RUNTIME_EDITS.entrySet()) {
      if (!runtime.contains(edit.getKey())) {
        throw new IllegalStateException("TeaVM's runtime no longer has: " + edit.getKey());
      }
      runtime = runtime.replace(edit.getKey(), edit.getValue());
    }
    Path dist = Path.of(arguments[1]);
    Files.writeString(dist.resolve("runtime.js"), runtime);
    Files.writeString(dist.resolve("runtime.d.ts"), RUNTIME_TYPES);
    Files.writeString(dist.resolve("catalogue.json"), Catalogue.json());
    Resources.writeTo(dist);
  }
}
