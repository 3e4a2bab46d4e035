package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.PageContent;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.structure.ResourceUse;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows content through forms, patterns, soft masks, Type 3 glyphs and annotations. A painter is
 * reported again only where it may draw something new, or larger than before: so a letterhead is
 * read once, and forms that draw each other many times over cost little.
 */
public final class Walker {
  /** Viewers give up at about this depth too. */
  private static final int DEEPEST = 48;

  /** Far more than real files need of reading painters again, and a bound on those made to. */
  private static final long REREAD_BYTES = 256L << 20;

  private static final int BYTES_CHARGED_FOR_A_VISIT = 1024;
  private static final double NOTICEABLY_LARGER = 1.001;

  private record Visit(COSDictionary painter, GraphicsState.Pen pen) {}

  private record Scale(double x, double y) {}

  private final Listener listener;
  private final Progress progress;
  private final Map<Visit, Scale> largest = new HashMap<>();
  private final Set<COSDictionary> entered = new HashSet<>();
  private final Set<COSDictionary> open = new HashSet<>();
  private long reread;

  public Walker(Listener listener, Progress progress) {
    this.listener = listener;
    this.progress = progress;
  }

  /** Its content, then every appearance of its annotations. */
  public void page(COSDictionary page) {
    page(page, PageContent.bytes(page));
  }

  /** With this content in place of its own. */
  public void page(COSDictionary page, @Nullable Bytes content) {
    float unit = PageFrame.of(page).unit();
    GraphicsState state = GraphicsState.initial(Matrix.scaling(unit, unit));
    Scope scope = new Scope(page, null);
    entered.add(page);
    listener.enters(page);
    run(content, scope, state);
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      for (COSStream appearance : Appearances.of(annotation)) {
        form(appearance, scope, state.inside(Appearances.placement(annotation, appearance)));
      }
    }
  }

  /** For a painter that no page led to, such as a button's icon. */
  public void unlessEntered(COSDictionary painter) {
    if (!entered.contains(painter)) {
      Scope scope = new Scope(painter, null);
      entered.add(painter);
      listener.enters(painter);
      runAll(painter, scope, GraphicsState.initial(GraphicsState.ANY_SIZE));
    }
  }

  /** A form or a tiling pattern, to which this applies its own matrix. */
  void form(COSStream form, Scope outer, GraphicsState state) {
    nested(form, outer, state.inside(Matrix.of(form, COSName.MATRIX)));
  }

  void nested(COSDictionary painter, Scope outer, GraphicsState state) {
    Visit visit = new Visit(painter, state.pen());
    Scale before = largest.getOrDefault(visit, new Scale(-1, -1));
    Scale scale = new Scale(state.matrix().scaleX(), state.matrix().scaleY());
    boolean larger =
        scale.x > before.x * NOTICEABLY_LARGER || scale.y > before.y * NOTICEABLY_LARGER;
    if (!larger || open.contains(painter) || listener.hasHeardEnough()) {
      return;
    }
    Scope scope = new Scope(painter, outer);
    boolean again = !entered.add(painter);
    listener.enters(painter);
    if (open.size() >= DEEPEST || (again && reread > REREAD_BYTES)) {
      listener.unreadable(scope.allResources());
      return;
    }
    open.add(painter);
    long bytes = runAll(painter, scope, state);
    reread += again ? bytes + BYTES_CHARGED_FOR_A_VISIT : 0;
    open.remove(painter);
    if (!scope.borrows()) {
      largest.put(visit, new Scale(Math.max(scale.x, before.x), Math.max(scale.y, before.y)));
    }
  }

  Listener listener() {
    return listener;
  }

  Progress progress() {
    return progress;
  }

  private long runAll(COSDictionary painter, Scope scope, GraphicsState state) {
    long bytes = 0;
    for (COSDictionary part :
        painter instanceof COSStream ? List.of(painter) : ResourceUse.contentOf(painter)) {
      if (part instanceof COSStream stream) {
        Bytes content = Filters.tryDecode(stream);
        bytes += content == null ? 0 : content.size();
        run(content, scope, state);
      }
    }
    return bytes;
  }

  private void run(@Nullable Bytes content, Scope scope, GraphicsState state) {
    if (content == null || !new Interpreter(this, scope, state).run(new Operations(content))) {
      listener.unreadable(scope.allResources());
    }
  }
}
