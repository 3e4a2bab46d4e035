package io.pdfworks.converters.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.facilities.WebPrinter;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A page for one job, in a context that shares no cookie, storage or cache with another. */
final class Tab implements AutoCloseable {
  private static final byte[] WARM_UP =
      "<!doctype html><p>Aa <b>Aa</b> <span style='font-family:sans-serif'>Aa <b>Aa</b></span>"
          .getBytes(UTF_8);

  private final DevTools devTools;
  private final String context;
  private final String id;
  private final String session;

  /** Visits the origin once, so that the process which will render the job is running. */
  Tab(DevTools devTools) throws IOException {
    this.devTools = devTools;
    context =
        devTools
            .call("", "Target.createBrowserContext", Json.object())
            .getString("browserContextId", "");
    devTools.tell("", "Browser.setDownloadBehavior", inContext().add("behavior", "deny"));
    id =
        devTools
            .call("", "Target.createTarget", inContext().add("url", "about:blank"))
            .getString("targetId", "");
    session =
        devTools
            .call(
                "", "Target.attachToTarget", Json.object().add("targetId", id).add("flatten", true))
            .getString("sessionId", "");
    for (String domain : List.of("Page", "Runtime", "Log")) {
      tell(domain + ".enable", Json.object());
    }
    tell("Network.enable", Json.object().add("maxTotalBufferSize", 0));
    tell("Runtime.addBinding", Json.object().add("name", "pdfworksNotFollowed"));
    stopListening();
    call("Page.navigate", Json.object().add("url", WebPrinter.ORIGIN));
    call("Page.getLayoutMetrics", Json.object());
  }

  /** Which is that of its main frame too. */
  String id() {
    return id;
  }

  boolean isAlive() {
    return devTools.isAlive();
  }

  void listen(DevTools.Listener listener) {
    devTools.listen(listener);
  }

  /** Lets go of a job's listener. A request then gets a page that says nothing. */
  void stopListening() {
    devTools.listen((event, details) -> {
      if (event.equals("Fetch.requestPaused")) {
        answer(details, 200, "text/html; charset=utf-8", WARM_UP);
      }
    });
  }

  JsonObject call(String method, JsonObject params) throws IOException {
    return devTools.call(session, method, params);
  }

  CompletableFuture<JsonObject> ask(String method, JsonObject params) throws IOException {
    return devTools.ask(session, method, params);
  }

  void tell(String method, JsonObject params) throws IOException {
    devTools.tell(session, method, params);
  }

  void answer(JsonObject request, int status, String mediaType, byte[] body) throws IOException {
    devTools.tell(
        "",
        "Fetch.fulfillRequest",
        about(request)
            .add("responseCode", status)
            .add(
                "responseHeaders",
                Json.array().add(Json.object().add("name", "Content-Type").add("value", mediaType)))
            .add("body", Base64.getEncoder().encodeToString(body)));
  }

  /** A frame whose request is aborted keeps what it shows, and gets no error page. */
  void abort(JsonObject request) throws IOException {
    devTools.tell("", "Fetch.failRequest", about(request).add("errorReason", "Aborted"));
  }

  @Override
  public void close() throws IOException {
    devTools.call("", "Target.disposeBrowserContext", inContext());
  }

  private JsonObject inContext() {
    return Json.object().add("browserContextId", context);
  }

  private static JsonObject about(JsonObject request) {
    return Json.object().add("requestId", request.getString("requestId", ""));
  }
}
