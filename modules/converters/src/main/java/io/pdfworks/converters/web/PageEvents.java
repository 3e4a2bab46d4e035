package io.pdfworks.converters.web;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hears what a page does: keeps count of its traffic, and notes what goes wrong. */
final class PageEvents implements DevTools.Listener {
  private static final Set<String> AWAITED =
      Set.of("Fetch", "XHR", "Script", "Stylesheet", "Image", "Font");

  /** What never becomes a request, or fails after it, shows only in the browser's console. */
  private static final Map<Pattern, String> COMPLAINTS =
      Map.of(
          Pattern.compile("Not allowed to load local resource: (.*)"),
          "it is a file on some computer. Zip a copy of it with the page, and refer to that.",
          Pattern.compile("WebSocket connection to '(.*)' failed"),
          "the converter has no network.",
          Pattern.compile("Failed to decode downloaded font: (.*)"),
          "it is damaged, or is not a font.",
          Pattern.compile("Failed to find a valid digest .*? for resource '(.*?)'"),
          "it does not match its integrity attribute.");

  private final Tab tab;
  private final Requests requests;
  private final Remarks remarks;
  private final Map<String, String> addressesInFlight = new ConcurrentHashMap<>();
  private final AtomicInteger traffic = new AtomicInteger();

  PageEvents(Tab tab, Requests requests, Remarks remarks) {
    this.tab = tab;
    this.requests = requests;
    this.remarks = remarks;
  }

  /** Grows whenever a resource is asked for or arrives. */
  int traffic() {
    return traffic.get();
  }

  boolean isLoading() {
    return !addressesInFlight.isEmpty();
  }

  @Override
  public void hear(String event, JsonObject details) throws IOException {
    switch (event) {
      case "Fetch.requestPaused" -> requests.answer(details);
      case "Network.requestWillBeSent" -> begin(details);
      case "Network.loadingFinished", "Network.loadingFailed" -> end(details);
      case "Page.javascriptDialogOpening" ->
          tab.tell("Page.handleJavaScriptDialog", Json.object().add("accept", false));
      case "Log.entryAdded" -> complain(DevTools.member(details, "entry").getString("text", ""));
      case "Runtime.exceptionThrown" -> scriptFailed(DevTools.member(details, "exceptionDetails"));
      case "Runtime.bindingCalled" ->
          remarks.notLoaded(details.getString("payload", ""), Requests.OUTSIDE);
      default -> {}
    }
  }

  /** A worker's script has no loader, and is seen to end only by the worker. */
  private void begin(JsonObject details) {
    if (AWAITED.contains(details.getString("type", ""))
        && !details.getString("loaderId", "").isEmpty()) {
      String address = DevTools.member(details, "request").getString("url", "");
      addressesInFlight.put(details.getString("requestId", ""), Wording.shortened(address, 2000));
      traffic.incrementAndGet();
    }
  }

  private void end(JsonObject details) {
    String address = addressesInFlight.remove(details.getString("requestId", ""));
    if (address == null) {
      return;
    }
    traffic.incrementAndGet();
    String error = details.getString("errorText", "");
    if (details.getString("blockedReason", "").equals("csp")) {
      remarks.notLoaded(address, "the page's own Content-Security-Policy forbids it.");
    } else if (!error.isEmpty() && !details.getBoolean("canceled", false)) {
      remarks.notLoaded(
          address,
          address.startsWith("http") && Addresses.pathOf(address).isEmpty()
              ? Requests.OUTSIDE
              : "the browser cannot use that address (" + error + ").");
    }
  }

  private void complain(String text) {
    COMPLAINTS.forEach((pattern, reason) -> {
      Matcher matcher = pattern.matcher(text);
      if (matcher.lookingAt()) {
        remarks.notLoaded(matcher.group(1), reason);
      }
    });
  }

  private void scriptFailed(JsonObject failure) {
    String error =
        DevTools.member(failure, "exception")
            .getString("description", failure.getString("text", ""));
    remarks.add(
        Warnings.Code.SCRIPT_FAILED,
        "A script failed with "
            + Wording.quoted(error.lines().findFirst().orElse(""))
            + ". What it would have added is missing.");
  }
}
