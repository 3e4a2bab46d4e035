package io.pdfworks.engine.tools.layout;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.layout.Grid;
import io.pdfworks.engine.layout.Imposer;
import io.pdfworks.engine.layout.Imposition;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts several pages on each sheet, in reading order or as a booklet. */
final class NUp implements Tool {
  private static final List<Integer> COUNTS = List.of(2, 4, 6, 8, 9, 16);
  private static final String COUNTS_IN_WORDS = "2, 4, 6, 8, 9 or 16";
  private static final int USUAL_MARGIN = 18;
  private static final int USUAL_GAP = 12;

  /** Two inches. On a smaller sheet the usual margin and gap shrink, or they would fill it. */
  private static final double SMALL_SHEET = 144;

  private enum Order {
    ACROSS,
    DOWN
  }

  private static final Option<Integer> PER_SHEET =
      Option.withDefault(
          "perSheet",
          OptionType.whole(2, 16).map(NUp::requireKnown),
          Json.value(2),
          "How many pages go on one side of a sheet: " + COUNTS_IN_WORDS + ".");
  private static final Option<Boolean> BOOKLET =
      Choices.flag(
          "booklet",
          "Orders the pages so that the sheets, printed on both sides and folded, read as a book.");
  private static final Option<Optional<Paper>> PAPER =
      Option.withDefault(
          "paper",
          papersOrAuto(),
          Json.value("auto"),
          "The size of a sheet; auto is that of the first page.");
  private static final Option<Orientation> ORIENTATION =
      Choices.orientation("With auto, the sheet lies so that the pages come out largest.");
  private static final Option<Order> ORDER =
      Option.withDefault(
          "order",
          OptionType.oneOf(Order.values()),
          Json.value("across"),
          "Whether pages fill a sheet row by row or column by column.");
  private static final Option<Boolean> RIGHT_TO_LEFT =
      Choices.flag("rightToLeft", "Starts on the right, and binds a booklet there.");
  private static final Option<Double> MARGIN = spacing("margin", "along each edge", USUAL_MARGIN);
  private static final Option<Double> GAP = spacing("gap", "between pages", USUAL_GAP);
  private static final Option<Boolean> BORDER =
      Choices.flag("border", "Draws a thin line round each page.");
  private static final Option<PageRanges> PAGES =
      Choices.pages("The pages to lay out, in order. The others are left out.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "n-up",
        "Pages per sheet",
        "/n-up-pdf",
        "edit",
        "Print several pages on each sheet, or make a booklet to fold.",
        List.of(
            PER_SHEET,
            BOOKLET,
            PAPER,
            ORIENTATION,
            ORDER,
            RIGHT_TO_LEFT,
            MARGIN,
            GAP,
            BORDER,
            PAGES));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (options.get(BOOKLET) && options.get(PER_SHEET) != 2) {
      throw Options.invalid(
          PER_SHEET.name(),
          "must be 2 in a booklet, one page on each side of the fold. Leave it out.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Document document = bench.document();
    List<Integer> indexes = Choices.indexes(bench, PAGES);
    Output picked = bench.assemble(Pick.pages(document, indexes), BookmarkPolicy.KEEP);
    List<Size> sizes = picked.pages().stream().map(page -> Size.of(page.dictionary())).toList();
    Imposition imposition =
        new Imposition(
            gridFor(sizes, options),
            flowOf(options),
            options.get(RIGHT_TO_LEFT),
            options.get(BORDER));
    Output sheets =
        Imposer.impose(document, picked, indexes, imposition, bench.warnings(), bench.progress());
    return bench
        .answers()
        .pdf(
            bench.stemWith(options.get(BOOKLET) ? "booklet" : options.get(PER_SHEET) + "-up"),
            sheets);
  }

  private static Imposition.Flow flowOf(Options options) {
    if (options.get(BOOKLET)) {
      return Imposition.Flow.BOOKLET;
    }
    return options.get(ORDER) == Order.DOWN ? Imposition.Flow.DOWN : Imposition.Flow.ACROSS;
  }

  private static Grid gridFor(List<Size> pages, Options options) {
    Size paper = options.get(PAPER).map(Size::of).orElse(pages.get(0).asPage());
    Orientation orientation = options.get(ORIENTATION);
    List<Size> sheets =
        orientation == Orientation.AUTO
            ? List.of(paper, paper.in(Orientation.LANDSCAPE), paper.in(Orientation.PORTRAIT))
            : List.of(paper.in(orientation));
    boolean booklet = options.get(BOOKLET);
    double share = booklet ? 0 : Math.min(1, paper.shorterSide() / SMALL_SHEET);
    double margin = options.find(MARGIN).orElse(USUAL_MARGIN * share);
    double gap = options.find(GAP).orElse(USUAL_GAP * share);
    List<Grid> grids = Grid.all(sheets, options.get(PER_SHEET), margin, gap);
    Grid best =
        Grid.bestFor(pages, grids.stream().filter(grid -> !booklet || grid.rows() == 1).toList());
    if (best == null) {
      throw Options.invalid(
          (gap > margin ? GAP : MARGIN).name(),
          "leaves no room for "
              + options.get(PER_SHEET)
              + " pages on a sheet of "
              + (int) paper.width()
              + " by "
              + (int) paper.height()
              + " points. Make the margin and the gap smaller, or name a larger paper.");
    }
    return best;
  }

  private static Option<Double> spacing(String name, String where, int usual) {
    return Option.optional(
        name,
        Choices.LENGTH,
        "Points to leave empty " + where + ": " + usual + " unless given, and 0 in a booklet.");
  }

  private static int requireKnown(int count, String param) {
    if (!COUNTS.contains(count)) {
      throw Options.invalid(param, "must be " + COUNTS_IN_WORDS + ".");
    }
    return count;
  }

  /** Reads {@code auto} as empty. */
  private static OptionType<Optional<Paper>> papersOrAuto() {
    OptionType<Paper> named = OptionType.oneOf(Paper.values());
    List<String> names = new ArrayList<>(List.of("auto"));
    named.schema().get("enum").asArray().forEach(name -> names.add(name.asString()));
    return new OptionType<>(
        Json.object().add("type", "string").add("enum", Json.array(names.toArray(new String[0]))),
        (value, param) -> {
          if (!value.isString() || !names.contains(value.asString())) {
            throw Options.invalid(param, "must be one of " + String.join(", ", names) + ".");
          }
          return value.asString().equals("auto")
              ? Optional.empty()
              : Optional.of(named.reader().read(value, param));
        });
  }
}
