package io.pdfworks.converters.ocr;

import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.platform.Conversion;
import io.pdfworks.platform.Features;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The server's side of recognizing text. */
@Component
public final class Tesseract implements Recognizer {
  private final Sandboxes sandboxes;
  private final Conversion rules;
  private final Features features;
  private final Installation installation = Installation.find();

  public Tesseract(Sandboxes sandboxes, Settings settings, Features features) {
    this.sandboxes = sandboxes;
    this.rules = settings.conversion();
    this.features = features;
  }

  @Override
  public String name() {
    return "ocr";
  }

  @Override
  public Optional<String> whyUnavailable() {
    return installation.whyUnavailable().or(sandboxes::whyUnavailable);
  }

  @Override
  public Map<String, Object> facts() {
    return Map.of("languages", languages());
  }

  @Override
  public List<String> languages() {
    return installedLanguages().stream()
        .filter(code -> features.isOn(Features.ocrLanguage(code)))
        .toList();
  }

  @Override
  public List<String> installedLanguages() {
    return installation.languages();
  }

  @Override
  public void read(List<String> languages, Feed feed, Monitor monitor) throws IOException {
    var job = new ScanConverter.Job(installation, languages, rules.ocrPageTimeLimit().toMillis());
    Relay relay = new Relay(feed, rules.ocrThreads());
    while (relay.hasMore()) {
      try {
        sandboxes.use(
            ScanConverter.class,
            monitor,
            channel -> {
              channel.send(job);
              relay.through(channel);
              return null;
            });
      } catch (Relay.Stuck _) {
        // That has ended the sandbox. The other pages go to a new one.
      }
    }
  }
}
