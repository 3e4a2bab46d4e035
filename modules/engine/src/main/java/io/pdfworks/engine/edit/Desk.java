package io.pdfworks.engine.edit;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.stamp.Stamper;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** A copy of a file, or of one page for a preview, while edits are applied to it. */
public final class Desk {
  private final Document document;
  private final Supplies supplies;
  private final Snapshot file;
  private final boolean packsObjects;
  private final Typesetter typesetter;
  private final SortedMap<Integer, Leaf> leaves = new TreeMap<>();
  private final Map<Class<?>, Task> tasks = new LinkedHashMap<>();

  /**
   * @param copy of the document's pages, from {@code firstPage} on
   */
  public Desk(
      Document document, Output copy, int firstPage, Typesetter typesetter, Supplies supplies) {
    this.document = document;
    this.supplies = supplies;
    this.typesetter = typesetter;
    packsObjects = copy.packsObjects();
    file = new Snapshot(copy, supplies.now(), supplies.progress());
    for (COSBase page : Cos.items(Cos.child(file.catalog(), COSName.PAGES).getItem(COSName.KIDS))) {
      int number = firstPage + leaves.size();
      leaves.put(number, new Leaf(number, document.pages().get(number - 1), (COSObject) page));
    }
  }

  /** The input, which never changes. */
  public Document document() {
    return document;
  }

  public Snapshot file() {
    return file;
  }

  public Supplies supplies() {
    return supplies;
  }

  public Typesetter typesetter() {
    return typesetter;
  }

  public boolean hasEveryPage() {
    return leaves.size() == document.pages().size();
  }

  /** Refuses a page that the input lacks, and is empty for one that a preview leaves out. */
  public Optional<Leaf> page(long number, String param) {
    return Optional.ofNullable(leaves.get(PageRanges.require(document.file(), number, param) + 1));
  }

  /** The page that an edit's {@code page} member names. */
  public Optional<Leaf> pageOf(Options edit, String param) {
    return page(edit.get(Regions.PAGE), param + "." + Regions.PAGE.name());
  }

  public List<Leaf> pages() {
    return List.copyOf(leaves.values());
  }

  /** Those of the ranges that are on the desk, each once. */
  public List<Leaf> pages(PageRanges ranges) {
    Set<Integer> indexes =
        new HashSet<>(ranges.orAll().in(document.file(), supplies.limits().pages()));
    return leaves.values().stream().filter(leaf -> indexes.contains(leaf.number() - 1)).toList();
  }

  /** The run's one task of a kind, made when it is first asked for. */
  public <T extends Task> T task(Class<T> kind, Function<Desk, T> maker) {
    Task task = tasks.get(kind);
    if (task == null) {
      task = maker.apply(this);
      tasks.put(kind, task);
    }
    return kind.cast(task);
  }

  public void apply(List<Edit> edits) {
    for (Edit edit : edits) {
      supplies.progress().checkpoint();
      edit.apply(this);
    }
    // A task may start another as it finishes.
    for (int done = 0; done < tasks.size(); done++) {
      new ArrayList<>(tasks.values()).get(done).finish();
    }
  }

  /** Call this once, last. */
  public void writeTo(Sink sink, Progress progress) throws IOException {
    Stamper stamper = new Stamper(supplies.progress(), supplies.warnings());
    leaves.values().forEach(leaf -> leaf.finish(stamper));
    PdfWriter.Style style = new PdfWriter.Style(packsObjects, Deflate.QUICK);
    PdfWriter.write(file, style, UnaryOperator.identity(), sink, progress);
  }
}
