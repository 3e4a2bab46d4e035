package io.pdfworks.api.idempotency;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.pdfworks.platform.Secrets;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request whose body is hashed as it is read, so that an upload need not be held. */
final class FingerprintedRequest extends HttpServletRequestWrapper {
  private static final Pattern BOUNDARY = Pattern.compile("(?i)boundary=\"?([^\";]+)");

  private final MessageDigest digest = Secrets.sha256();

  /** A client picks a new one for each try, so it is left out. Empty unless the body is a form. */
  private final String boundary;

  private final ServletInputStream body;

  /** The last bytes, which may be the start of a boundary. */
  private String held = "";

  private @Nullable String fingerprint;

  /**
   * @param context what else must be the same for a retry to be one
   */
  FingerprintedRequest(HttpServletRequest request, String context) throws IOException {
    super(request);
    Matcher named = BOUNDARY.matcher(requireNonNullElse(request.getContentType(), ""));
    boundary = named.find() ? "--" + named.group(1) : "";
    digest.update(
        String.join(
                "\n",
                request.getRequestURI(),
                requireNonNullElse(request.getQueryString(), ""),
                context,
                "")
            .getBytes(UTF_8));
    body = new Body(request.getInputStream());
  }

  @Override
  public ServletInputStream getInputStream() {
    return body;
  }

  /** Reads whatever is left of the body. */
  String fingerprint() throws IOException {
    if (fingerprint == null) {
      body.transferTo(OutputStream.nullOutputStream());
      fingerprint = HexFormat.of().formatHex(digest.digest(held.getBytes(ISO_8859_1)));
    }
    return fingerprint;
  }

  private void take(byte[] bytes, int offset, int count) {
    String text = (held + new String(bytes, offset, count, ISO_8859_1)).replace(boundary, "");
    int settled = Math.max(0, text.length() - boundary.length());
    digest.update(text.getBytes(ISO_8859_1), 0, settled);
    held = text.substring(settled);
  }

  /** Parsers close what they have read enough of. This stays open, for the rest. */
  private final class Body extends ServletInputStream {
    private final ServletInputStream source;

    Body(ServletInputStream source) {
      this.source = source;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int wanted) throws IOException {
      int count = source.read(into, offset, wanted);
      if (count > 0) {
        take(into, offset, count);
      }
      return count;
    }

    @Override
    public boolean isFinished() {
      return source.isFinished();
    }

    @Override
    public boolean isReady() {
      return source.isReady();
    }

    @Override
    public void setReadListener(ReadListener listener) {
      source.setReadListener(listener);
    }
  }
}
