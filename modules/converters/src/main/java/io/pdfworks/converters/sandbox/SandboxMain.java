package io.pdfworks.converters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.ToolException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The program inside a sandbox. It serves jobs from its standard input until that closes. */
public final class SandboxMain {
  private static final int FRAMES_IN_FAULT = 8;

  private final Pipe pipe;
  private final String converterClass;
  private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "job");
  private @Nullable Converter converter;

  private SandboxMain(Pipe pipe, String converterClass) {
    this.pipe = pipe;
    this.converterClass = converterClass;
  }

  /** Takes the name of the {@link Converter}'s class. */
  public static void main(String[] args) throws Exception {
    System.setOut(System.err); // a library that prints must not write into the pipe
    var pipe =
        new Pipe(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
    var main = new SandboxMain(pipe, args[0]);
    try {
      main.serveUntilFault();
    } finally {
      main.stop();
    }
  }

  private void serveUntilFault() throws IOException {
    try {
      Files.createDirectories(Path.of(System.getProperty("user.home")));
      while (pipe.read().kind() == Frame.Kind.BEGIN) {
        serve(new Channel(pipe, Monitor.NONE));
      }
    } catch (OutOfMemoryError _) {
      pipe.write(Frame.of(Frame.Kind.FULL));
    } catch (Exception | LinkageError | StackOverflowError | AssertionError fault) {
      System.err.println(traceOf(fault)); // which is discarded, unless a developer traces
      pipe.write(new Frame(Frame.Kind.FAULT, withoutMessage(fault).getBytes(UTF_8)));
    }
  }

  private void serve(Channel channel) throws Exception {
    Files.createDirectory(folder);
    try {
      converter().serve(channel, folder);
    } catch (ToolException refusal) {
      channel.refuse(refusal);
    }
    PathUtils.deleteDirectory(folder);
    channel.end();
  }

  private Converter converter() throws ReflectiveOperationException {
    if (converter == null) {
      converter =
          Class.forName(converterClass).asSubclass(Converter.class).getConstructor().newInstance();
    }
    return converter;
  }

  /** Without a sandbox, nothing else ends the converter's programs if the server was killed. */
  private void stop() throws Exception {
    try {
      if (converter != null) {
        converter.close();
      }
    } finally {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      Runtime.getRuntime().halt(0);
    }
  }

  private static String traceOf(Throwable fault) {
    StringWriter trace = new StringWriter();
    fault.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }

  /** A message may quote the file. */
  private static String withoutMessage(Throwable fault) {
    return Stream.of(fault.getStackTrace())
        .limit(FRAMES_IN_FAULT)
        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
        .collect(Collectors.joining("", fault.getClass().getName(), ""));
  }
}
