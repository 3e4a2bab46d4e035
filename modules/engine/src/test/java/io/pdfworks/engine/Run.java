package io.pdfworks.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls the engine as a host would. Options may use single quotes. */
public final class Run {
  /** 2023-11-14T22:13:20Z. */
  public static final long NOW = 1_700_000_000_000L;

  private Run() {}

  public static Answer tool(String tool, String options, Pdf... files) {
    return tool(tool, options, Arrays.stream(files).map(Pdf::bytes).toArray(byte[][]::new));
  }

  public static Answer tool(String tool, String options, byte[]... files) {
    return within(Limits.DEFAULT, Monitor.NONE, tool, options, files);
  }

  public static Answer within(
      Limits limits, Monitor monitor, String tool, String options, byte[]... files) {
    List<Source> sources = new ArrayList<>();
    for (byte[] file : files) {
      sources.add(Source.of((char) ('a' + sources.size()) + ".pdf", file));
    }
    return request(limits, monitor, new Request(tool, sources, options.replace('\'', '"'), NOW));
  }

  public static Answer request(Limits limits, Monitor monitor, Request request) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      Result result = new Engine(limits, new PackagedHost()).run(request, out::write, monitor);
      assertThat(result.size()).isEqualTo(out.size());
      return new Answer(result, out.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ToolException refusal(String tool, String options, byte[]... files) {
    return refusalWithin(Limits.DEFAULT, tool, options, files);
  }

  public static ToolException refusalWithin(
      Limits limits, String tool, String options, byte[]... files) {
    ToolException refusal =
        catchThrowableOfType(
            ToolException.class, () -> within(limits, Monitor.NONE, tool, options, files));
    assertThat(refusal).as("a refusal").isNotNull();
    return refusal;
  }
}
