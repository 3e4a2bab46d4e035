package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.platform.Settings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.poi.ooxml.POIXMLDocument;

/** The engine with the test server's converters behind it, called without the detour over HTTP. */
public final class Tools {
  private static final Host SERVER = TestServer.SHARED.application().getBean(Host.class);

  private Tools() {}

  /** What a tool gave. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Made(Result result, byte[] bytes) {
    public List<String> warnings() {
      return result.warnings().stream().map(Warning::code).distinct().toList();
    }

    public String said() {
      return result.warnings().stream().map(Warning::message).collect(Collectors.joining("\n"));
    }

    public String string() {
      return new String(bytes, UTF_8);
    }

    public PDDocument pdf() throws IOException {
      return Loader.loadPDF(bytes);
    }

    /** As poppler reads it, with single spaces. */
    public String text(String... options) throws Exception {
      List<String> command =
          Stream.of(List.of("pdftotext"), List.of(options), List.of("-", "-"))
              .flatMap(List::stream)
              .toList();
      Process poppler = new ProcessBuilder(command).start();
      try (OutputStream in = poppler.getOutputStream()) {
        in.write(bytes);
      }
      return new String(poppler.getInputStream().readAllBytes(), UTF_8)
          .replaceAll("\\s+", " ")
          .strip();
    }
  }

  public static <T> T bean(Class<T> kind) {
    return TestServer.SHARED.application().getBean(kind);
  }

  public static Settings settings(Map<String, String> variables) {
    return Settings.from(variables::get);
  }

  public static Made run(String tool, String name, String text, String options) throws IOException {
    return run(tool, name, text.getBytes(UTF_8), options);
  }

  /** Options may use single quotes. Those facilities take the place of the usual ones. */
  public static Made run(String tool, String name, byte[] file, String options, Facility... own)
      throws IOException {
    Host host =
        new PackagedHost() {
          @Override
          public <T extends Facility> T facility(Class<T> kind) {
            return Stream.of(own)
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElseGet(() -> SERVER.facility(kind));
          }

          @Override
          public Renderer renderer() {
            return SERVER.renderer();
          }
        };
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Request request =
        new Request(
            tool, List.of(Source.of(name, file)), options.replace('\'', '"'), 1_700_000_000_000L);
    return new Made(
        new Engine(Limits.DEFAULT, host).run(request, out::write, Monitor.NONE), out.toByteArray());
  }

  public static byte[] printed(String html) throws IOException {
    return run(
            "html-to-pdf",
            "page.html",
            "<!doctype html><meta charset=utf-8><body style='font:11pt Arial'>" + html,
            "{}")
        .bytes();
  }

  public static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "png", out);
    return out.toByteArray();
  }

  public static byte[] zip(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return out.toByteArray();
  }

  public static byte[] saved(POIXMLDocument file) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    file.write(out);
    return out.toByteArray();
  }
}
