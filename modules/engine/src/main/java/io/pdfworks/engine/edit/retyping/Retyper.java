package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.edit.paragraphs.Surroundings;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.scene.Covers;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.stamp.Color;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/**
 * Changes the paragraphs of one page. The old glyphs leave the content, and the new ones are set
 * among the operations that drew them, so that colour, layer, tags and reading order hold.
 */
public final class Retyper {
  private final Desk desk;
  private final Leaf leaf;
  private final Revision revision;
  private final Covers covers;
  private final Notices notices;
  private final TypeCase typeCase;
  private final TextChanges changes = new TextChanges();
  private final Overlay overlay;

  public Retyper(Desk desk, Leaf leaf, Revision revision, Covers covers, Notices notices) {
    this.desk = desk;
    overlay = new Overlay(desk);
    this.leaf = leaf;
    this.revision = revision;
    this.covers = covers;
    this.notices = notices;
    typeCase = new TypeCase(revision.scene(), desk.typesetter(), notices);
  }

  /** Once for each paragraph at most. */
  public void retype(Paragraph paragraph, Wish wish) {
    List<Piece> pieces =
        new Composer(paragraph, typeCase, wish.param())
            .compose(wish.text(), desk.supplies().progress());
    Setter setter = new Setter(paragraph, wish, pieces);
    for (int row = 0; row < paragraph.rows().size(); row++) {
      if (!setter.leavesAlone(row)) {
        paragraph.rows().get(row).glyphs().forEach(changes::remove);
        paragraph.rows().get(row).strays().forEach(changes::lift);
      }
    }
    List<Placed> placed = setter.placed();
    Anchors anchors = new Anchors(paragraph, covers, Bounds.of(leaf.frame().visible()));
    print(paragraph, placed, anchors, wish.color());
    new Underlines(paragraph, setter, revision).redraw(placed, overlay, wish.color());
    if (!new Followers(paragraph, setter).follow(leaf.unmovedAnnotations())
        || placed.stream().anyMatch(each -> leavesWhiteOut(each, paragraph))) {
      notices.leftMarkup(leaf.number());
    }
    if (placed.stream()
        .anyMatch(each ->
            overflows(each, paragraph, wish)
                || (wish.box() == null && anchors.runsIntoArt(each)))) {
      notices.overflows(leaf.number());
    }
    noteJoinedWords(pieces, setter);
  }

  public void finish() {
    revision.change(changes);
    overlay.drawOn(leaf);
  }

  /** A line that its place in the content would hide, or cannot colour, goes over the page. */
  private void print(
      Paragraph paragraph, List<Placed> all, Anchors anchors, @Nullable Color color) {
    BitSet linesOver = new BitSet();
    all.stream()
        .filter(placed -> color != null || anchors.wouldHide(placed))
        .forEach(placed -> linesOver.set(placed.line()));
    List<Placed> over = new ArrayList<>();
    List<Placed> inPlace = new ArrayList<>();
    for (Placed placed : all) {
      (linesOver.get(placed.line()) ? over : inPlace).add(placed);
    }
    inPlace.forEach(placed -> reviewDescriptions(placed.piece(), anchors.of(placed)));
    COSDictionary ourFonts = desk.typesetter().fonts();
    new Printer(paragraph, typeCase, ourFonts)
        .print(inPlace, anchors)
        .forEach(run -> changes.insertAt(run.anchor(), run.insertion()));
    if (!over.isEmpty()) {
      overlay.addText(new Printer(paragraph, typeCase, ourFonts).print(over, anchors), color);
    }
  }

  /** Replacement text stays true of letters that only move, and of none that join them. */
  private void reviewDescriptions(Piece piece, Glyph anchor) {
    if (piece.type() instanceof Piece.Kept kept && anchor.index() == piece.model().index()) {
      kept.glyphs().forEach(changes::lift);
    } else {
      revision.forgetDescriptions(anchor.show());
    }
  }

  private boolean leavesWhiteOut(Placed placed, Paragraph paragraph) {
    if (leaf.whiteOuts().isEmpty() || placed.piece().isGap()) {
      return false;
    }
    Area old = placed.piece().model().core();
    Bounds now = paragraph.frame().onPage(placed.bounds(paragraph));
    return leaf.whiteOuts().stream()
        .anyMatch(box -> box.contains(old.centreX(), old.centreY()) && !box.meets(now));
  }

  /** Where the user has put the box, only the page's edge is in the way. */
  private static boolean overflows(Placed placed, Paragraph paragraph, Wish wish) {
    Bounds bounds = placed.bounds(paragraph);
    Surroundings around = paragraph.surroundings();
    Bounds page = around.page().grown(paragraph.em() / 10);
    return !placed.piece().isGap()
        && (!page.union(bounds).equals(page)
            || (wish.box() == null
                && !paragraph.extent().meets(bounds)
                && around.meetsText(bounds, paragraph.block())));
  }

  private void noteJoinedWords(List<Piece> pieces, Setter setter) {
    Set<Integer> set = new HashSet<>();
    setter.placed().forEach(placed -> set.add(placed.piece().place()));
    for (int at = 0; at < pieces.size(); at++) {
      Piece piece = pieces.get(at);
      if (piece.kind() == Piece.Kind.HYPHEN
          && !setter.leavesAlone(piece.row())
          && !set.contains(piece.place())) {
        notices.joined(Piece.wordAround(pieces, at, ""));
      }
    }
  }
}
