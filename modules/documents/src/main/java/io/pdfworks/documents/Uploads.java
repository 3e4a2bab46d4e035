package io.pdfworks.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Limits;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.OptionsLimit;
import io.pdfworks.platform.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.fileupload2.core.FileItemInput;
import org.apache.commons.fileupload2.core.FileItemInputIterator;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletDiskFileUpload;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Encrypts uploads as they arrive. The servlet container's own parser would spool plaintext. */
@Service
public class Uploads {
  private static final String FILE = "file";
  private static final int CHUNK_BYTES = 64 * 1024;
  private static final int PART_HEADER_BYTES = 8 * 1024;

  private final Contents contents;
  private final Limits limits;

  Uploads(Contents contents, Settings settings) {
    this.contents = contents;
    this.limits = settings.limits();
  }

  /** Reads one part named {@code file}, and nothing else. */
  public UploadForm readForm(UUID owner, HttpServletRequest request) throws IOException {
    return readForm(owner, request, 1, _ -> false, List.of(), OptionsLimit.usual(limits));
  }

  /** Reads up to {@code maxFiles} parts named {@code file} and the named fields, in any order. */
  public UploadForm readForm(
      UUID owner,
      HttpServletRequest request,
      int maxFiles,
      IntPredicate mayBeEmpty,
      List<String> fields,
      OptionsLimit fieldLimit)
      throws IOException {
    var parser = new JakartaServletDiskFileUpload(); // only its streaming side, which has no disk
    parser.setHeaderCharset(UTF_8);
    parser.setMaxPartHeaderSize(PART_HEADER_BYTES);
    var form = new UploadForm();
    try {
      FileItemInputIterator parts = fromClient(() -> parser.getItemIterator(request));
      while (fromClient(parts::hasNext)) {
        FileItemInput part = fromClient(parts::next);
        String name = part.getFieldName();
        if (FILE.equals(name)) {
          int index = form.files().size();
          requireRoom(index, maxFiles);
          String filename = unescapeQuotes(parser.getFileName(part.getHeaders()));
          form.addFile(
              read(
                  owner,
                  filename,
                  part.getInputStream(),
                  "file[" + index + "]",
                  mayBeEmpty.test(index)));
        } else if (name != null && fields.contains(name)) {
          form.addField(name, readField(name, part.getInputStream(), fieldLimit));
        } else {
          throw unknownField(String.valueOf(name), fields);
        }
      }
      return form;
    } catch (IOException | RuntimeException e) {
      form.close();
      throw e;
    }
  }

  /** Reads one file to its end, into a finished draft. */
  public Draft readFile(UUID owner, @Nullable String givenName, InputStream body, String param)
      throws IOException {
    return read(owner, givenName, body, param, false);
  }

  private Draft read(
      UUID owner, @Nullable String givenName, InputStream body, String param, boolean mayBeEmpty)
      throws IOException {
    String filename = Filenames.clean(givenName);
    byte[] head = fromClient(() -> body.readNBytes(FileType.HEAD_BYTES));
    if (head.length == 0 && !mayBeEmpty) {
      throw new ApiException(
          ErrorCode.EMPTY_FILE,
          param,
          "\"%s\" is empty. Check that it was saved in full, and send it again."
              .formatted(filename));
    }
    Draft draft = contents.newDraft(owner);
    try {
      draft.write(head, 0, head.length);
      byte[] chunk = new byte[CHUNK_BYTES];
      int count;
      do {
        count = fromClient(() -> body.readNBytes(chunk, 0, chunk.length));
        requireWithinLimit(draft.size() + count, filename, param);
        draft.write(chunk, 0, count);
      } while (count == chunk.length);
      draft.finish(filename, FileType.of(head).mediaType(), null);
      return draft;
    } catch (IOException | RuntimeException e) {
      draft.close();
      throw e;
    }
  }

  public void requireWithinLimit(long size, String filename, String param) {
    if (size > limits.fileBytes()) {
      throw new ApiException(
          ErrorCode.FILE_TOO_LARGE,
          param,
          "\"%s\" is larger than this server's limit of %d bytes a file (PDFWORKS_MAX_FILE_SIZE). Send a smaller one."
              .formatted(filename, limits.fileBytes()));
    }
  }

  private static String readField(String name, InputStream value, OptionsLimit limit) {
    byte[] bytes = fromClient(() -> value.readNBytes(limit.bytes() + 1));
    if (bytes.length > limit.bytes()) {
      throw new ApiException(ErrorCode.LIMIT_EXCEEDED, name, "\"" + name + "\" " + limit.refusal());
    }
    return new String(bytes, UTF_8);
  }

  /**
   * Browsers and curl write a quotation mark in a name as %22, and other clients with a backslash.
   */
  private static @Nullable String unescapeQuotes(@Nullable String filename) {
    return filename == null ? null : filename.replace("%22", "\"").replace("\\\"", "\"");
  }

  private static void requireRoom(int filesSoFar, int maxFiles) {
    if (filesSoFar == maxFiles) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          FILE,
          "The request has more files than the limit of %d a call. Send them in several calls."
              .formatted(maxFiles));
    }
  }

  private static ApiException unknownField(String name, List<String> fields) {
    String known =
        Stream.concat(Stream.of(FILE), fields.stream()).collect(Collectors.joining(", "));
    return ApiException.invalid(
        name, "There is no form field \"%s\". This route takes: %s.".formatted(name, known));
  }

  /** A failure to read the request is the client's; a failure to write the blob is ours. */
  private static <T> T fromClient(IOSupplier<T> read) {
    try {
      return read.get();
    } catch (IOException e) {
      throw new ApiException(
          ErrorCode.INVALID_REQUEST,
          "The upload broke off, or is not well-formed multipart/form-data. Send it again.");
    }
  }
}
