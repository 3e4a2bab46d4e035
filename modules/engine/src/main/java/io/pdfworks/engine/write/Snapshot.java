package io.pdfworks.engine.write;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * All that an {@link Output} would write, dated, as a copy that may be changed anywhere. It holds
 * every dictionary in memory, so it is for tools that work across a whole file. Stream data stays
 * in the input. Every reference in it is a {@link Node}.
 */
public final class Snapshot {
  private final int version;
  private final String salt;
  private final Progress progress;
  private final ObjectQueue queue = new ObjectQueue();
  private final Map<Integer, Node> nodes = new HashMap<>();
  private final Resolver resolver;
  private final COSDictionary trailer;

  public Snapshot(Output output, Moment now, Progress progress) {
    version = output.version();
    salt = now.asPdfDate() + output.lineage();
    this.progress = progress;
    resolver = new Resolver(output.overlay(), queue);
    trailer = copyEntries(Dates.stamp(output, now), new COSDictionary());
    for (COSObject next = queue.next(); next != null; next = queue.next()) {
      progress.checkpoint();
      Node node = nodeFor(next, COSName.NONE);
      node.set(copy(resolver.contentOf(next), node.role()));
    }
  }

  public COSDictionary catalog() {
    return Cos.child(trailer, COSName.ROOT);
  }

  public COSDictionary info() {
    return Cos.child(trailer, COSName.INFO);
  }

  public List<COSDictionary> pages() {
    return Cos.dictionaries(Cos.child(catalog(), COSName.PAGES), COSName.KIDS);
  }

  /** Those that the file still leads to, always in the same order. */
  public List<Node> nodes() {
    return reachedFrom(List.of(trailer), _ -> true);
  }

  /** The nodes among the starts and below them, through the keys that are allowed. */
  public List<Node> reachedFrom(List<? extends COSBase> starts, Predicate<COSName> follows) {
    Set<Node> found = new LinkedHashSet<>();
    Deque<COSBase> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      progress.checkpoint();
      COSBase next = pending.remove();
      if (next instanceof Node node && found.add(node)) {
        next = node.getObject();
      }
      if (next instanceof COSDictionary dictionary) {
        dictionary.forEach((key, value) -> {
          if (leadsOn(value) && follows.test(key)) {
            pending.add(value);
          }
        });
      } else if (next instanceof COSArray array) {
        array.forEach(item -> {
          if (leadsOn(item)) {
            pending.add(item);
          }
        });
      }
    }
    return List.copyOf(found);
  }

  /** Every dictionary and stream, direct or not. */
  public List<COSDictionary> dictionaries() {
    List<COSDictionary> all = new ArrayList<>();
    nodes().forEach(node -> gather(node.getObject(), all));
    return all;
  }

  public Node add(COSName role, COSBase value) {
    Node node = new Node(queue.reserveNumber(), role);
    node.set(value);
    return node;
  }

  COSDictionary trailer() {
    return trailer;
  }

  int version() {
    return version;
  }

  String salt() {
    return salt;
  }

  private static boolean leadsOn(@Nullable COSBase value) {
    return value instanceof Node || value instanceof COSDictionary || value instanceof COSArray;
  }

  private static void gather(@Nullable COSBase value, List<COSDictionary> into) {
    if (value instanceof COSDictionary dictionary) {
      into.add(dictionary);
      dictionary.getValues().forEach(member -> gather(member, into));
    } else if (value instanceof COSArray array) {
      array.forEach(item -> gather(item, into));
    }
  }

  private Node nodeFor(COSObject reference, COSName role) {
    return nodes.computeIfAbsent(queue.numberOf(reference), number -> new Node(number, role));
  }

  private @Nullable COSBase copy(@Nullable COSBase value, COSName role) {
    return switch (value) {
      case COSObject reference -> nodeFor(reference, role);
      case SourceStream stream -> copyEntries(stream, stream.copy());
      case COSStream stream -> copyEntries(stream, new NewStream(Filters.rawBytes(stream)));
      case COSDictionary dictionary -> copyEntries(dictionary, new COSDictionary());
      case COSArray array -> {
        COSArray copy = new COSArray();
        for (int i = 0; i < array.size(); i++) {
          copy.add(
              Objects.requireNonNullElse(copy(resolver.member(array.get(i)), role), COSNull.NULL));
        }
        yield copy;
      }
      case null, default -> value;
    };
  }

  private COSDictionary copyEntries(COSDictionary from, COSDictionary into) {
    from.forEach((key, value) -> {
      boolean isLength = from instanceof COSStream && COSName.LENGTH.equals(key);
      into.setItem(key, isLength ? null : copy(resolver.member(value), key));
    });
    return into;
  }
}
