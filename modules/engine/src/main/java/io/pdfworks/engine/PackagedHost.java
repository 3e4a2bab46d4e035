package io.pdfworks.engine;

import io.pdfworks.engine.jvm.PdfBoxExaminer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The host on a JVM. It takes resources from the class path, and second opinions from PDFBox. */
public class PackagedHost implements Host {
  public static final String FOLDER = "pdfworks/resources/";

  private static final int DIGEST_BYTES = 8;
  private static final Map<String, byte[]> LOADED = new ConcurrentHashMap<>();

  @Override
  public byte[] resource(String name) {
    return LOADED.computeIfAbsent(name, PackagedHost::load);
  }

  /** PDFBox has one font mapper for the process. Unless another is set, it scans the system's. */
  @Override
  public Examiner examiner() {
    return new PdfBoxExaminer();
  }

  /**
   * The path by which a browser asks for a resource. It starts with a hash of the content, so an
   * engine only ever gets the resources that it was built with.
   */
  public String pathOf(String name) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(resource(name));
      return HexFormat.of().formatHex(digest, 0, DIGEST_BYTES) + "/" + name;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static byte[] load(String name) {
    try (InputStream in = PackagedHost.class.getResourceAsStream("/" + FOLDER + name)) {
      if (in == null) {
        throw new IllegalStateException("The build lacks the resource " + name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
