package io.pdfworks.engine.analysis.tags;

import io.pdfworks.engine.analysis.draft.Tag;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.Section;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.TagTree;
import io.pdfworks.engine.tables.TaggedCell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Leads from what a page draws to the structure element that it is of. */
public final class Tags {
  /**
   * What the elements round a piece of content say of it.
   *
   * @param order its place in the page's order of reading
   * @param description of the figure that it is part of, or empty
   */
  public record Marking(
      @Nullable Tag tag, @Nullable TaggedCell cell, String description, int order) {}

  /** A stream other than the page's own counts its ids anew. */
  private record Key(@Nullable COSDictionary stream, int id) {}

  private static final List<String> BLOCKS = List.of("P", "LBody", "LI", "BibEntry", "Code");

  /** A tree that is deeper than this is followed no further up. */
  private static final int DEEPEST = 64;

  private final Document document;
  private final Types types;
  private final TablePlaces places;
  private final Map<Key, Marking> markings = new HashMap<>();

  public Tags(Document document) {
    this.document = document;
    types = new Types(document);
    places = new TablePlaces(types);
  }

  public void turnTo(COSDictionary page) {
    markings.clear();
    for (TagTree.Node leaf :
        document.tagRoot() == null ? List.<TagTree.Node>of() : document.tagTree().leavesOn(page)) {
      if (leaf.value() instanceof COSInteger id) {
        markings.put(new Key(null, id.intValue()), markingOf(leaf));
      } else if (leaf.value() instanceof COSDictionary reference
          && reference.containsKey(COSName.MCID)) {
        markings.put(
            new Key(reference.getCOSStream(Cos.name("Stm")), reference.getInt(COSName.MCID)),
            markingOf(leaf));
      }
    }
  }

  /** Null for an artifact, and in a file without tags. */
  public @Nullable Marking of(Mark mark) {
    for (Section section = mark.setting().section();
        section != null && !markings.isEmpty();
        section = section.outer()) {
      Section.Opening opening = section.opening();
      if (opening != null && section.markedId() != Section.NO_ID) {
        Painting painting = opening.painting();
        return markings.get(
            new Key(painting.call() == null ? null : painting.painter(), section.markedId()));
      }
    }
    return null;
  }

  public @Nullable TaggedCell cellOf(Glyph glyph) {
    Marking marking = of(glyph.show());
    return marking == null ? null : marking.cell();
  }

  private Marking markingOf(TagTree.Node leaf) {
    List<COSDictionary> path = new ArrayList<>();
    for (TagTree.Node node = leaf.parent();
        node != null && path.size() < DEEPEST;
        node = node.parent()) {
      path.add(Objects.requireNonNull(node.element()));
    }
    List<String> names = path.stream().map(types::of).toList();
    int figure = names.indexOf("Figure");
    int table = names.indexOf("Table");
    int cell =
        Math.max(
            names.subList(0, table + 1).indexOf("TD"), names.subList(0, table + 1).indexOf("TH"));
    return new Marking(
        tagOf(path, names),
        cell < 0 ? null : places.of(path.get(cell), path.get(table)),
        figure < 0 ? "" : Text.of(path.get(figure).getItem(COSName.ALT)).trim(),
        markings.size());
  }

  /** The innermost element that has a role gives it. */
  private static @Nullable Tag tagOf(List<COSDictionary> path, List<String> names) {
    COSDictionary block = null;
    for (int at = 0; at < path.size(); at++) {
      String name = names.get(at);
      block = block == null && BLOCKS.contains(name) ? path.get(at) : block;
      COSDictionary element = block == null ? path.get(at) : block;
      int depth = Collections.frequency(names, "L");
      switch (name) {
        case "Title", "H1", "H2", "H3", "H4", "H5", "H6", "H" -> {
          return new Tag(Paragraph.Role.HEADING, levelOf(name, names), path.get(at));
        }
        case "LI" -> {
          return new Tag(Paragraph.Role.BULLETED, Math.max(1, depth), path.get(at));
        }
        case "Caption" -> {
          return new Tag(Paragraph.Role.CAPTION, 0, element);
        }
        case "BlockQuote" -> {
          return new Tag(Paragraph.Role.QUOTE, 0, element);
        }
        case "Note", "FENote" -> {
          return new Tag(Paragraph.Role.FOOTNOTE, 0, path.get(at));
        }
        default -> {}
      }
    }
    // An entry of the contents is tagged in pieces, which the layout puts on one line.
    return block == null || names.contains("TOC") ? null : new Tag(Paragraph.Role.BODY, 0, block);
  }

  /** A bare H is as deep as its sections. */
  private static int levelOf(String heading, List<String> names) {
    return switch (heading) {
      case "Title" -> 1;
      case "H" -> Math.max(1, Math.min(6, Collections.frequency(names, "Sect")));
      default -> heading.charAt(1) - '0';
    };
  }
}
