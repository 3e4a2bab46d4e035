package io.pdfworks.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Takes resources from the class path, where the build puts them on a JVM. */
public class PackagedHost implements Host {
  public static final String FOLDER = "pdfworks/resources/";

  private static final int DIGEST_BYTES = 8;
  private static final Map<String, byte[]> LOADED = new ConcurrentHashMap<>();

  @Override
  public byte[] resource(String name) {
    return LOADED.computeIfAbsent(name, PackagedHost::load);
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
