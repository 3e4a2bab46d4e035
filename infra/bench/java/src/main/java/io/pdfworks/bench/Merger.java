package io.pdfworks.bench;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.multipdf.PDFMergerUtility;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;

/** The contenders that run on a JVM, each from files on disk to a file on disk. */
enum Merger {
  ENGINE {
    @Override
    void merge(List<Path> inputs, Path output) throws IOException {
      List<FileSource> sources = new ArrayList<>();
      try (FileSink sink = FileSink.create(output)) {
        for (Path input : inputs) {
          sources.add(FileSource.open(input));
        }
        var request = new Request("merge", List.copyOf(sources), "", System.currentTimeMillis());
        new Engine(Limits.DEFAULT, new PackagedHost()).run(request, sink, Monitor.NONE);
      } finally {
        for (FileSource source : sources) {
          source.close();
        }
      }
    }
  },

  /** With its fastest settings: buffers in memory, and no object streams to compress. */
  PDFBOX {
    @Override
    void merge(List<Path> inputs, Path output) throws IOException {
      Logger.getGlobal().getParent().setLevel(Level.OFF); // It warns thousands of times a merge.
      var merger = new PDFMergerUtility();
      for (Path input : inputs) {
        merger.addSource(input.toFile());
      }
      merger.setDestinationFileName(output.toString());
      merger.mergeDocuments(null, CompressParameters.NO_COMPRESSION);
    }
  };

  abstract void merge(List<Path> inputs, Path output) throws IOException;
}
