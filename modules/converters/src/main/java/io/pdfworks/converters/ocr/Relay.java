package io.pdfworks.converters.ocr;

import io.pdfworks.converters.ocr.ScanConverter.Request;
import io.pdfworks.converters.ocr.ScanConverter.Verb;
import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.engine.facilities.Recognizer.Feed;
import io.pdfworks.engine.facilities.Recognizer.Reading;
import io.pdfworks.engine.facilities.Recognizer.Scan;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a few scans of a feed in a sandbox, and one more decoded and waiting. So no thread there is
 * idle, and a long file needs no more memory than a short one.
 */
final class Relay {
  /** A thread of the sandbox is still at a page that timed out. */
  static final class Stuck extends IOException {}

  private final Feed feed;
  private final int threads;
  private @Nullable Scan waiting;

  Relay(Feed feed, int threads) throws IOException {
    this.feed = feed;
    this.threads = threads;
    waiting = feed.next();
  }

  boolean hasMore() {
    return waiting != null;
  }

  /** Until the feed ends, or a page times out and those beside it are done. */
  void through(Channel channel) throws IOException {
    int inside = 0;
    boolean isStuck = false;
    while (inside > 0 || (waiting != null && !isStuck)) {
      if (waiting != null && !isStuck && inside < threads) {
        channel.send(new Request(Verb.READ, waiting.id(), waiting.width(), waiting.height()));
        channel.sendFile(waiting.gray());
        inside++;
        waiting = null; // so that it can be collected while the next is decoded
        waiting = feed.next();
      } else {
        channel.send(Request.to(Verb.REPORT));
        Reading reading = channel.receive(Reading.class);
        inside--;
        isStuck |= reading.isTimedOut();
        feed.take(reading);
      }
    }
    if (isStuck) {
      throw new Stuck();
    }
    channel.send(Request.to(Verb.END));
  }
}
