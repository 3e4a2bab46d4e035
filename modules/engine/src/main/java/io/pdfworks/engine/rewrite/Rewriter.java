package io.pdfworks.engine.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Asides;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.Snapshot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Carries the revisions of a file's scenes into its snapshot. What a scene starts with is changed
 * in place, and what it draws is copied first. Commit a revision for every page, changed or not,
 * and then {@link #finish}.
 */
public final class Rewriter {
  private static final List<COSName> ENCODING_KEYS =
      List.of(COSName.FILTER, COSName.DECODE_PARMS, COSName.DP, COSName.DL, COSName.LENGTH);

  /** What is to become of the things in content that are not drawn. */
  public interface Housekeeping {
    Housekeeping NONE = _ -> false;

    /** If so, the content is written again without comments and junk, and with its notes edited. */
    boolean tidies(Asides asides);

    default String note(String text) {
      return text;
    }
  }

  private record Version(COSStream original, String content) {}

  private final Snapshot file;
  private final Copies copies;
  private final Housekeeping housekeeping;
  private final Progress progress;
  private final Map<Version, COSStream> versions = new HashMap<>();
  private final Set<COSDictionary> drawn = new HashSet<>();

  public Rewriter(Snapshot file, Housekeeping housekeeping, Progress progress) {
    this.file = file;
    copies = new Copies(file);
    this.housekeeping = housekeeping;
    this.progress = progress;
  }

  public Revision revise(Scene scene) {
    return new Revision(scene, copies);
  }

  /** Gives what now stands in the file in place of the painter that the scene starts with. */
  public COSDictionary commit(Revision revision) {
    for (PlacedImage placed : revision.scene().marks(PlacedImage.class)) {
      if (placed.name() != null && !revision.changes(placed)) {
        drawn.add(placed.image());
      }
    }
    List<Painting> paintings = revision.scene().paintings();
    for (int at = paintings.size() - 1; at > 0; at--) {
      progress.checkpoint();
      commit(paintings.get(at), revision);
    }
    return commit(paintings.get(0), revision);
  }

  /** Whether a committed scene draws this very page, form or image. */
  public boolean hasSeen(COSDictionary painter) {
    return drawn.contains(painter);
  }

  /** For content that cannot be traced, and that no page shows. */
  public void empty(COSDictionary painter) {
    overwrite(painter, new Bytes(0));
  }

  /** Leaves no path to an original of which only copies are drawn. */
  public void finish() {
    copies.retireUnless(drawn::contains);
  }

  /** The same where only some pages were committed. The others are read if that is needed. */
  public void finishSome() {
    if (copies.hasSuccessors()) {
      copies.retireUnless(Usage.sparingForms(file, progress).mayBeDrawn());
    }
  }

  private COSDictionary commit(Painting painting, Revision revision) {
    COSDictionary painter = painting.painter();
    boolean changes = revision.changes(painting);
    boolean isSettled = !changes && !drawn.add(painter);
    boolean tidies = !isSettled && housekeeping.tidies(painting.asides());
    if (!changes && !tidies) {
      return painter;
    }
    Bytes content = revision.contentOf(painting);
    content = tidies ? Tidy.of(content, housekeeping::note, progress) : content;
    Painting.Call call = painting.call();
    if (call == null || !changes || !(painter instanceof COSStream original)) {
      return overwrite(painter, call == null ? revision.withOverlay(content) : content);
    }
    COSStream copy = versionOf(original, content);
    String name = copies.name(call.parent(), call.category(), call.name(), original, copy);
    revision.patchesOf(call.parent()).replace(call.span(), "/" + name);
    return copy;
  }

  private COSDictionary overwrite(COSDictionary painter, Bytes content) {
    drawn.add(painter);
    if (painter instanceof COSStream stream) {
      COSStream copy = withContent(stream, content);
      copies.overwrite(stream, copy);
      return copy;
    }
    painter.setItem(COSName.CONTENTS, copies.nodeOf(Deflate.GOOD.stream(content)));
    return painter;
  }

  /** A letterhead that loses the same word on every page is still one form. */
  private COSStream versionOf(COSStream original, Bytes content) {
    String digest = new String(Digests.sha256().digest(content.toArray()), ISO_8859_1);
    return versions.computeIfAbsent(
        new Version(original, digest), _ -> withContent(original, content));
  }

  private COSStream withContent(COSStream original, Bytes content) {
    COSStream copy = Deflate.GOOD.stream(content);
    original.forEach((key, value) -> {
      if (!ENCODING_KEYS.contains(key)) {
        copy.setItem(key, value);
      }
    });
    drawn.add(copy);
    return copy;
  }
}
