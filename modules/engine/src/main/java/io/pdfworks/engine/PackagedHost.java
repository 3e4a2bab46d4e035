package io.pdfworks.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Takes resources from the class path, where the build puts them on a JVM. */
public class PackagedHost implements Host {
  private static final String FOLDER = "/pdfworks/resources/";

  @Override
  public byte[] resource(String name) {
    try (InputStream in = PackagedHost.class.getResourceAsStream(FOLDER + name)) {
      if (in == null) {
        throw new IllegalStateException("The build lacks the resource " + name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
