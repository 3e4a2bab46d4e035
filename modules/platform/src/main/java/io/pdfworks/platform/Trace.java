package io.pdfworks.platform;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/**
 * This thread's part of a trace, until it is closed. A span is given ids, routes and codes, and
 * never a URL or a message: those can hold a token or a file's name.
 */
public final class Trace implements AutoCloseable {
  public static final String HEADER = "traceparent";

  private static final String LOGGED = "traceId";

  private static final TextMapGetter<String> PARENT_ONLY =
      new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(String parent) {
          return List.of(HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String parent, String key) {
          return key.equals(HEADER) ? parent : null;
        }
      };

  private final Span span;
  private final io.opentelemetry.context.Scope scope;

  /** The parent is in the form of the header. */
  @SuppressWarnings("MustBeClosedChecker") // close() closes it
  public Trace(SpanBuilder next, @Nullable String parent) {
    span =
        next.setParent(
                W3CTraceContextPropagator.getInstance()
                    .extract(Context.root(), parent, PARENT_ONLY))
            .startSpan();
    scope = span.makeCurrent();
    if (span.getSpanContext().isValid()) {
      MDC.put(LOGGED, span.getSpanContext().getTraceId());
    }
  }

  /** The parent for work that this thread leaves to another. */
  public static @Nullable String current() {
    Map<String, String> headers = new HashMap<>();
    W3CTraceContextPropagator.getInstance()
        .inject(Context.current(), null, (_, name, value) -> headers.put(name, value));
    return headers.get(HEADER);
  }

  /** Marks this thread's span, if it has one. */
  public static void fail(String code) {
    Span.current().setStatus(StatusCode.ERROR, code);
  }

  public Span span() {
    return span;
  }

  @Override
  public void close() {
    MDC.remove(LOGGED);
    scope.close();
    span.end();
  }
}
