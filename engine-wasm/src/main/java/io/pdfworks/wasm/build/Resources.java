package io.pdfworks.wasm.build;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.PackagedHost;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lays the class path's resources out as the server serves them, and lists where each is. */
final class Resources {
  private Resources() {}

  static void writeTo(Path dist) throws IOException {
    PackagedHost host = new PackagedHost();
    JsonObject paths = Json.object();
    for (String name : names()) {
      String path = host.pathOf(name);
      Path file = dist.resolve("resources").resolve(path);
      Files.createDirectories(file.getParent());
      Files.write(file, host.resource(name));
      paths.add(name, path);
    }
    Files.writeString(dist.resolve("resources.json"), paths.toString());
  }

  private static Set<String> names() throws IOException {
    Set<String> names = new TreeSet<>();
    for (URL url :
        Collections.list(Resources.class.getClassLoader().getResources(PackagedHost.FOLDER))) {
      URI folder = URI.create(url.toString());
      try (FileSystem _ =
          folder.getScheme().equals("jar") ? FileSystems.newFileSystem(folder, Map.of()) : null) {
        names.addAll(filesIn(Path.of(folder)));
      }
    }
    return names;
  }

  private static List<String> filesIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString())
          .toList();
    }
  }
}
