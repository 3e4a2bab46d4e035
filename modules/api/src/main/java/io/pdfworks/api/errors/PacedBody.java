package io.pdfworks.api.errors;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Problem;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.core.NestedExceptionUtils;

/**
 * A request's body that has to keep arriving, since it holds a thread. Waiting for it uses up the
 * server's patience, and bytes restore it.
 */
final class PacedBody extends ServletInputStream {
  static final Problem TOO_SLOW =
      new Problem(
          ErrorCode.UPLOAD_TOO_SLOW,
          "The upload stalled, stayed under 4 KB a second, or took 12 hours. Send it again on a better connection.");

  private static final long NANOS_FOR_A_BYTE = TimeUnit.SECONDS.toNanos(1) / 4096;

  /** Well inside the day after which the sweep takes a file that has no row. */
  private static final long LONGEST_NANOS = TimeUnit.HOURS.toNanos(12);

  private final ServletInputStream body;
  private final long fullPatience;
  private final long begun = System.nanoTime();
  private long patience;

  PacedBody(ServletInputStream body, Duration patience) {
    this.body = body;
    this.fullPatience = patience.toNanos();
    this.patience = fullPatience;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    long asked = System.nanoTime();
    int count;
    try {
      count = body.read(into, offset, length);
    } catch (IOException e) {
      if (NestedExceptionUtils.getMostSpecificCause(e) instanceof SocketTimeoutException) {
        throw new ApiException(TOO_SLOW);
      }
      throw e;
    }
    long now = System.nanoTime();
    patience = Math.min(fullPatience, patience - (now - asked) + count * NANOS_FOR_A_BYTE);
    if (count > 0 && (patience < 0 || now - begun > LONGEST_NANOS)) {
      throw new ApiException(TOO_SLOW);
    }
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public boolean isFinished() {
    return body.isFinished();
  }

  @Override
  public boolean isReady() {
    return body.isReady();
  }

  @Override
  public void setReadListener(ReadListener listener) {
    body.setReadListener(listener);
  }
}
