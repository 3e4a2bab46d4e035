package io.pdfworks.wasm.build;

import io.pdfworks.engine.Catalogue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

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

  /** Every tool's page downloads the whole module before its first run. */
  private static final int MOST_GZIPPED_BYTES = 2_000_000;

  private Dist() {}

  /** Takes TeaVM's runtime, the folder to write to, and whether the module is minified. */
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
    if (Boolean.parseBoolean(arguments[2])) {
      requireWithinBudget(dist.resolve("engine.wasm"));
    }
  }

  private static void requireWithinBudget(Path module) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(packed)) {
      Files.copy(module, gzip);
    }
    String verdict =
        "engine.wasm: %d of %d KB, gzipped"
            .formatted(packed.size() / 1000, MOST_GZIPPED_BYTES / 1000);
    if (packed.size() > MOST_GZIPPED_BYTES) {
      throw new IllegalStateException(verdict);
    }
    System.out.println(verdict);
  }
}
