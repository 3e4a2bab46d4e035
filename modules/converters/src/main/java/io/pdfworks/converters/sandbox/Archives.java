package io.pdfworks.converters.sandbox;

import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;

/** Reads a user's zip, or an Office file that is one, within limits. For use inside a sandbox. */
public final class Archives {
  /** How much larger than the zip its files may be. A sheet of a million rows is about this. */
  public static final long MOST_GROWTH = 512L << 20;

  public static final int MOST_ENTRIES = 20_000;

  /** Takes one file of a zip. What it leaves unread is read after it. */
  public interface Visitor {
    /** The name is as stored, and may try to lead anywhere: see {@link #pathWithin}. */
    void visit(ZipArchiveEntry entry, InputStream content) throws IOException;
  }

  private Archives() {}

  /** Visits every file, and no folder or link. The file's name is for messages. */
  public static void read(Path zip, String fileName, Visitor visitor) {
    try (ZipFile archive =
        ZipFile.builder().setPath(zip).setCharset(Charset.forName("IBM437")).get()) {
      List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
      requireWithinLimits(entries, Files.size(zip), fileName);
      for (ZipArchiveEntry entry : entries) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw refusal(
              ToolException.Code.UNSUPPORTED_FILE_TYPE,
              fileName,
              "is a zip with a password. Zip its files again without one.");
        }
        if (!entry.isDirectory() && !entry.isUnixSymlink()) {
          visit(archive, entry, fileName, visitor);
        }
      }
    } catch (IOException _) {
      throw refusal(
          ToolException.Code.CORRUPT_FILE,
          fileName,
          "is damaged, or was cut short. Save it or download it again.");
    }
  }

  /** With forward slashes and no dots; empty for a name that would lead out of the zip's folder. */
  public static Optional<String> pathWithin(String entryName) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : entryName.split("[/\\\\]", -1)) {
      if (part.equals("..")) {
        if (parts.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.addLast(part);
      }
    }
    return Optional.of(String.join("/", parts))
        .filter(path -> !path.isEmpty() && path.indexOf('\0') < 0);
  }

  private static void requireWithinLimits(
      List<ZipArchiveEntry> entries, long zipBytes, String fileName) {
    if (entries.size() > MOST_ENTRIES) {
      throw refusal(
          ToolException.Code.LIMIT_EXCEEDED,
          fileName,
          "holds more than %d files, which is the limit. Send fewer.".formatted(MOST_ENTRIES));
    }
    if (entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > zipBytes + MOST_GROWTH) {
      throw refusal(
          ToolException.Code.LIMIT_EXCEEDED,
          fileName,
          "grows by more than %s when it is unpacked, which is the limit. Send it in parts."
              .formatted(Sizes.inWords(MOST_GROWTH)));
    }
  }

  /** The sizes that a zip states have been checked, so it only remains to hold it to them. */
  private static void visit(
      ZipFile archive, ZipArchiveEntry entry, String fileName, Visitor visitor) throws IOException {
    try (InputStream all = archive.getInputStream(entry)) {
      InputStream stated =
          BoundedInputStream.builder()
              .setInputStream(all)
              .setMaxCount(Math.max(0, entry.getSize()))
              .setPropagateClose(false)
              .get();
      visitor.visit(entry, stated);
      stated.transferTo(OutputStream.nullOutputStream());
      if (all.read() >= 0) {
        throw refusal(
            ToolException.Code.LIMIT_EXCEEDED,
            fileName,
            "unpacks to more than it says it holds. Save it again from the program that made it.");
      }
    }
  }

  private static ToolException refusal(ToolException.Code code, String fileName, String predicate) {
    return new ToolException(code, "file[0]", "“" + fileName + "” " + predicate);
  }
}
