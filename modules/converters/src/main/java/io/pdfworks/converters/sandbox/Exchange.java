package io.pdfworks.converters.sandbox;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The server's side of one job's talk with a {@link Converter}. */
@FunctionalInterface
public interface Exchange<T extends @Nullable Object> {
  T with(Channel channel) throws IOException;
}
