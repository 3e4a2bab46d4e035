package io.pdfworks.converters.reading;

import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Carries warnings out of a sandbox. */
public final class WarningWire {
  private static final int MOST = 100;
  private static final int LONGEST = 1000;

  private record Remark(Warnings.Code code, String message) {}

  private record Report(List<Remark> remarks) {}

  private WarningWire() {}

  public static void send(Channel channel, Warnings warnings) throws IOException {
    channel.send(new Report(warnings.toList().stream().map(WarningWire::remarkOf).toList()));
  }

  /** Takes only known codes, and only so much. */
  public static void receive(Channel channel, Consumer<Warning> listener) throws IOException {
    Warnings warnings = new Warnings();
    channel.receive(Report.class).remarks().stream()
        .limit(MOST)
        .forEach(each -> warnings.add(each.code(), Wording.shortened(each.message(), LONGEST)));
    warnings.toList().forEach(listener);
  }

  private static Remark remarkOf(Warning warning) {
    return new Remark(
        Warnings.Code.valueOf(warning.code().toUpperCase(Locale.ROOT)), warning.message());
  }
}
