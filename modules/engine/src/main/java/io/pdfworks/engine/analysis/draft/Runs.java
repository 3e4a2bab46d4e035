package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers text into as few runs as its looks allow. */
public final class Runs {
  private final List<Run> done = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Look look = Look.PLAIN;
  private @Nullable Link link;
  private boolean owesSpace;

  public void add(String more, Look itsLook, @Nullable Link itsLink) {
    if (more.isEmpty()) {
      return;
    }
    boolean isSame = itsLook.equals(look) && Objects.equals(itsLink, link);
    // A space between two looks goes with the one that would not draw a line under it.
    boolean goesBefore = isSame || (link == null && !showsOnSpace(look));
    if (owesSpace && !goesBefore && (itsLink != null || showsOnSpace(itsLook))) {
      start(new Look(look.family(), look.size(), look.colour(), Set.of()), null);
      goesBefore = true;
    }
    text.append(owesSpace && goesBefore ? " " : "");
    if (!isSame) {
      start(itsLook, itsLink);
    }
    text.append(owesSpace && !goesBefore ? " " : "").append(more);
    owesSpace = false;
  }

  public void addAll(List<Run> runs) {
    runs.forEach(run -> add(run.text(), run.look(), run.link()));
  }

  /** In the look of what came last. */
  public void append(String more) {
    text.append(more);
  }

  /** Counts only between two pieces of text. */
  public void space() {
    owesSpace = !text.isEmpty();
  }

  public void dropLastCharacter() {
    text.setLength(Math.max(0, text.length() - 1));
  }

  public List<Run> toList() {
    start(look, link);
    return List.copyOf(done);
  }

  /** Without their first characters, nor the spaces after those. */
  public static List<Run> after(int characters, List<Run> runs) {
    List<Run> rest = new ArrayList<>();
    int toSkip = characters;
    for (Run run : runs) {
      String kept = run.text().substring(Math.min(toSkip, run.text().length()));
      toSkip -= run.text().length() - kept.length();
      kept = rest.isEmpty() ? kept.stripLeading() : kept;
      if (!kept.isEmpty()) {
        rest.add(new Run(kept, run.look(), run.link()));
      }
    }
    return rest;
  }

  private void start(Look next, @Nullable Link nextLink) {
    if (!text.isEmpty()) {
      done.add(new Run(text.toString(), look, link));
      text.setLength(0);
    }
    look = next;
    link = nextLink;
  }

  private static boolean showsOnSpace(Look look) {
    return look.is(Trait.UNDERLINED)
        || look.is(Trait.STRUCK)
        || look.is(Trait.RAISED)
        || look.is(Trait.LOWERED);
  }
}
