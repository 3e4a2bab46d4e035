package io.pdfworks.engine.tools.stamps;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Alignment;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Lettering;
import io.pdfworks.engine.stamp.Palette;
import io.pdfworks.engine.stamp.Position;
import io.pdfworks.engine.stamp.Stamp;
import io.pdfworks.engine.stamp.StampText;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Gives every page of a set of files a number of its own, and lists which file has which. */
final class Bates implements Tool {
  private static final Option<String> PREFIX =
      Option.withDefault(
          "prefix", StampText.TYPE, Json.value(""), "What stands before the number.");
  private static final Option<String> SUFFIX =
      Option.withDefault("suffix", StampText.TYPE, Json.value(""), "What follows the number.");
  private static final Option<Integer> DIGITS =
      Option.withDefault(
          "digits",
          OptionType.whole(1, 20),
          Json.value(6),
          "Zeros fill a shorter number up to this length.");
  private static final Option<Position> POSITION = StampOptions.position("bottom-right");
  private static final Option<Double> FONT_SIZE = StampOptions.fontSize(10);
  private static final Option<Color> COLOR = StampOptions.color("#000000");
  private static final Option<Double> MARGIN = StampOptions.margin(18);
  private static final Option<Boolean> BACKGROUND =
      Option.withDefault(
          "background",
          OptionType.FLAG,
          Json.FALSE,
          "Puts a white box behind the number, for dark pages.");

  /** With both of this length, a name still fits a file system's 255 bytes in any script. */
  private static final int LONGEST_AFFIX_IN_NAME = 36;

  /** A file that could be read, and the number of its first page. */
  private record Numbered(Document document, int first) {
    int last() {
      return first + document.pages().size() - 1;
    }
  }

  @Override
  public ToolSpec spec() {
    return ToolSpec.forManyFiles(
        "bates",
        "Bates numbering",
        "/bates-numbering",
        "stamp",
        "Number every page of a set of files in one run, and get an index of them.",
        List.of(
            PREFIX,
            SUFFIX,
            StampOptions.START,
            DIGITS,
            POSITION,
            FONT_SIZE,
            StampOptions.BOLD,
            COLOR,
            MARGIN,
            BACKGROUND));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Typesetter typesetter = new Typesetter(bench.host());
    requireWritable(options, new Lettering(typesetter, Palette.DEVICE));
    SortedMap<Integer, ToolException> skipped = new TreeMap<>();
    List<Numbered> readable = open(bench, skipped);
    int digitsInNames =
        Math.max(
            options.get(DIGITS),
            Integer.toString(readable.get(readable.size() - 1).first()).length());
    List<Answers.File> outputs = new ArrayList<>();
    BatesIndex index = new BatesIndex();
    for (int i = 0; i < bench.files().count(); i++) {
      ToolException refusal = skipped.get(i);
      if (refusal != null) {
        bench
            .warnings()
            .add(
                Warnings.Code.FILE_SKIPPED,
                refusal.getMessage() + " It was left out and took no numbers.");
        index.addSkipped(bench.files().name(i), refusal.getMessage());
        continue;
      }
      Numbered file = readable.get(outputs.size());
      String name = stem(options, file.first(), digitsInNames) + ".pdf";
      int pages = file.document().pages().size();
      outputs.add(
          bench
              .answers()
              .pdfFile(name, pages, () -> stamp(bench, file, typesetter.forAnotherFile())));
      index.add(
          bench.files().name(i),
          name,
          label(options, file.first()),
          label(options, file.last()),
          pages);
    }
    String stem = stem(options, readable.get(0).first(), digitsInNames);
    bench.answers().add(index.toArtifact(stem));
    bench
        .progress()
        .pagesNumbered(readable.get(readable.size() - 1).last() + 1 - readable.get(0).first());
    return bench.answers().fileOrZip(stem, outputs);
  }

  /** Before any file is read, and so that the error names the option at fault. */
  private static void requireWritable(Options options, Lettering trial) {
    for (Option<String> affix : List.of(PREFIX, SUFFIX)) {
      trial.set(options.get(affix), style(options), Alignment.START, affix.name());
    }
  }

  /**
   * Notes why each of the others cannot be read. If none can, the first one's reason is the error.
   */
  private static List<Numbered> open(Workbench bench, SortedMap<Integer, ToolException> skipped) {
    List<Numbered> readable = new ArrayList<>();
    int start = bench.options().get(StampOptions.START);
    int pages = 0;
    for (int i = 0; i < bench.files().count(); i++) {
      try {
        Document document = bench.files().pdf(i);
        readable.add(new Numbered(document, start + pages));
        pages += document.pages().size();
      } catch (ToolException refusal) {
        skipped.put(i, refusal);
      }
      bench.requireWithinPageLimit(pages);
    }
    if (readable.isEmpty()) {
      throw skipped.values().iterator().next();
    }
    return readable;
  }

  private static Output stamp(Workbench bench, Numbered file, Typesetter typesetter) {
    Options options = bench.options();
    Labeler labeler =
        new Labeler(bench, file.document(), typesetter, style(options), options.get(MARGIN));
    for (int number = file.first(); number <= file.last(); number++) {
      Label label = new Label(options.get(POSITION), label(options, number), PREFIX.name());
      labeler.label(number - file.first(), List.of(label), Stamp.Kind.BATES);
    }
    return labeler.output();
  }

  private static Lettering.Style style(Options options) {
    return new Lettering.Style(
        options.get(FONT_SIZE),
        options.get(StampOptions.BOLD),
        options.get(COLOR),
        options.get(BACKGROUND) ? Color.WHITE : null);
  }

  private static String label(Options options, int number) {
    return options.get(PREFIX) + Wording.padded(number, options.get(DIGITS)) + options.get(SUFFIX);
  }

  private static String stem(Options options, int number, int digits) {
    String stem =
        Wording.shortened(options.get(PREFIX), LONGEST_AFFIX_IN_NAME)
            + Wording.padded(number, digits)
            + Wording.shortened(options.get(SUFFIX), LONGEST_AFFIX_IN_NAME);
    return FileNames.safe(stem, stem.length());
  }
}
