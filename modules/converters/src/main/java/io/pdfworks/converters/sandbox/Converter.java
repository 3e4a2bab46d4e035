package io.pdfworks.converters.sandbox;

import java.nio.file.Path;

/**
 * The part of a tool that runs inside a sandbox. It needs a public constructor without parameters.
 * One instance serves one job after another, so it holds whatever stays warm.
 */
public interface Converter extends AutoCloseable {
  /**
   * A {@link io.pdfworks.engine.ToolException} reaches the user. Anything else that it throws ends
   * the sandbox.
   *
   * @param folder empty, in memory, and wiped when this returns
   */
  void serve(Channel channel, Path folder) throws Exception;

  @Override
  default void close() throws Exception {}
}
