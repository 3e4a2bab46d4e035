package io.pdfworks.converters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.ToolException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A converter that does what a test tells it to, harm included. */
public final class Errands implements Converter {
  record Errand(String verb, String object) {}

  record Answer(String text) {}

  private final List<Object> hoard = new ArrayList<>();
  private int served;

  @Override
  public void serve(Channel channel, Path folder) throws Exception {
    served++;
    Errand errand = channel.receive(Errand.class);
    channel.send(new Answer(run(errand.verb(), errand.object(), channel, folder)));
  }

  private String run(String verb, String object, Channel channel, Path folder) throws Exception {
    switch (verb) {
      case "count" -> {}
      case "refuse" -> throw new ToolException(ToolException.Code.CORRUPT_FILE, "file[0]", object);
      case "throw" -> throw new IllegalStateException(object);
      case "halt" -> Runtime.getRuntime().halt(3);
      case "print" -> System.out.println(object);
      case "hoard" -> {
        while (hoard.add(new byte[1 << 20])) {
          Thread.onSpinWait();
        }
      }
      case "echo" -> {
        channel.receiveFile(folder.resolve("file"));
        channel.progress(50, object);
        channel.sendFile(folder.resolve("file"));
      }
      case "connect" -> {
        try (Socket socket =
            new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(object))) {
          return "connected: " + socket.isConnected();
        } catch (IOException _) {
          return "unreachable";
        }
      }
      default -> {
        Process shell = new ProcessBuilder("sh", "-c", object).directory(folder.toFile()).start();
        channel.progress(1, "started");
        return new String(shell.getInputStream().readAllBytes(), UTF_8).strip();
      }
    }
    return String.valueOf(served);
  }

  static String ask(Sandboxes sandboxes, String verb, String object) throws IOException {
    return ask(sandboxes, verb, object, Monitor.NONE);
  }

  static String ask(Sandboxes sandboxes, String verb, String object, Monitor monitor)
      throws IOException {
    return sandboxes.use(
        Errands.class,
        monitor,
        channel -> {
          channel.send(new Errand(verb, object));
          return channel.receive(Answer.class).text();
        });
  }

  static Sandboxes sandboxes(Map<String, String> variables) {
    return new Sandboxes(Settings.from(variables::get));
  }
}
