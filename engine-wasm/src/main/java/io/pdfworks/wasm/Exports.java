package io.pdfworks.wasm;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;

/** What the WebAssembly module exports. */
public final class Exports {
  private Exports() {}

  /** Takes a request and gives an outcome, both as JSON. A fault in the engine is thrown. */
  @JSExport
  public static String run(String requestJson, Worker worker) throws IOException {
    JsonObject given = Json.parse(requestJson).asObject();
    List<Source> files = new ArrayList<>();
    for (JsonValue file : given.get("files").asArray()) {
      JsonObject about = file.asObject();
      files.add(
          new HostFile(
              worker, files.size(), about.get("name").asString(), about.get("size").asLong()));
    }
    Request request =
        new Request(
            given.get("tool").asString(),
            files,
            given.get("options").asString(),
            given.get("timestampMillis").asLong());
    HostOutput output = new HostOutput(worker);
    Engine engine = new Engine(Limits.DEFAULT, new BrowserHost(worker, output));
    try {
      return Outcomes.of(engine.run(request, output, output)).toString();
    } catch (Lack lack) {
      return lack.outcome().toString();
    } catch (ToolException refusal) {
      return Outcomes.of(refusal).toString();
    }
  }
}
