package io.pdfworks.converters.web;

import com.eclipsesource.json.Json;
import io.pdfworks.converters.sandbox.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A Chromium that can reach no network, and asks us for everything that a page wants. */
record Browser(Process process, DevTools devTools) implements AutoCloseable {
  /** It talks on descriptors 3 and 4, and Java can hand a child only the first three. */
  private static final String ON_PIPES = "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null";

  private static final List<String> FLAGS =
      List.of(
          "--headless",
          "--remote-debugging-pipe",
          "--no-startup-window",
          "--no-first-run",
          "--disable-gpu",
          "--disable-extensions",
          "--disable-default-apps",
          "--disable-breakpad",
          "--use-mock-keychain",
          "--password-store=basic",
          "--mute-audio",
          "--hide-scrollbars",
          "--lang=en-US",
          // Hinting would round the widths of letters to a screen's pixels.
          "--font-render-hinting=none",
          "--blink-settings=lazyLoadEnabled=false",
          "--disable-background-timer-throttling",
          "--disable-renderer-backgrounding",
          "--block-new-web-contents",
          // All of a job is one party's. In one process, one call stops all its scripts.
          "--disable-site-isolation-trials",
          "--disable-features=IsolateSandboxedIframes,BackForwardCache,RenderDocument,Translate,MediaRouter,OptimizationHints",
          // Sockets are not requests. These keep them in where the operator has turned the sandbox
          // off.
          "--host-resolver-rules=MAP * ~NOTFOUND",
          "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
          "--webrtc-ip-handling-policy=disable_non_proxied_udp",
          "--no-proxy-server",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-domain-reliability",
          "--disable-sync",
          "--no-pings");

  static Optional<Path> program() {
    return Programs.find(
        "chromium-headless-shell",
        "chrome-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "Chromium",
        "Google Chrome");
  }

  static Browser start(boolean withItsOwnSandbox) throws IOException {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", ON_PIPES, "browser"));
    command.add(program().orElseThrow().toString());
    command.addAll(FLAGS);
    command.add("--user-data-dir=" + Files.createTempDirectory("browser"));
    if (!withItsOwnSandbox) {
      command.add("--no-sandbox");
    }
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("TZ", "UTC");
    Process process = builder.start();
    Browser browser =
        new Browser(process, DevTools.over(process.getInputStream(), process.getOutputStream()));
    try {
      // Asked of the browser rather than a tab, it covers frames and workers too.
      browser.devTools.call("", "Fetch.enable", Json.object());
      return browser;
    } catch (IOException e) {
      browser.close();
      throw e;
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.toHandle().destroyForcibly();
  }
}
