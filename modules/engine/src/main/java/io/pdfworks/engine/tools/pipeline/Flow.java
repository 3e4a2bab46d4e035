package io.pdfworks.engine.tools.pipeline;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Admission;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a pipeline: takes the files through the steps, and lets go of each step's input. */
final class Flow {
  /** The rest of the bar is for zipping. */
  private static final int STEPS_PERCENT = 95;

  private static final Set<ToolException.Code> UNREADABLE =
      Set.of(
          ToolException.Code.EMPTY_FILE,
          ToolException.Code.CORRUPT_FILE,
          ToolException.Code.UNSUPPORTED_FILE_TYPE,
          ToolException.Code.FILE_TOO_LARGE,
          ToolException.Code.PASSWORD_REQUIRED,
          ToolException.Code.PASSWORD_INCORRECT);

  /** The step's run number {@code index} of {@code count}. */
  private record Turn(Step step, List<Item> files, int index, int count) {
    Item first() {
      return files.get(0);
    }

    int origin() {
      return step.gathers() && files.size() > 1 ? Item.SEVERAL : first().origin();
    }

    @Nullable Item subject() {
      return count > 1 ? first() : null;
    }
  }

  private final Workbench bench;
  private final List<Step> steps;
  private final Optional<Boolean> allowsNoMatches;
  private final Journal journal;

  Flow(Workbench bench, List<Step> steps, Optional<Boolean> allowsNoMatches) {
    this.bench = bench;
    this.steps = steps;
    this.allowsNoMatches = allowsNoMatches;
    journal = new Journal(steps);
  }

  Result run() throws IOException {
    List<Item> items = given(Steps.flowing(steps, bench.files().count()));
    String stem = FileNames.stem(items.get(0).source().name()) + "-processed";
    for (Step step : steps) {
      List<Turn> turns = turns(step, items);
      if (step.index() == steps.size() - 1 && turns.size() == 1 && !passesMisses(turns.get(0))) {
        return journal.appliedTo(answer(turns.get(0)));
      }
      Shelf shelf = new Shelf(bench.limits().pipelineBytes());
      items = new ArrayList<>();
      for (Turn turn : turns) {
        items.addAll(shelve(turn, shelf));
      }
    }
    return journal.appliedTo(Bundle.answer(bench, stem, items));
  }

  private List<Item> given(List<Integer> indexes) {
    return indexes.stream().map(index -> Item.given(bench, index)).toList();
  }

  private List<Turn> turns(Step step, List<Item> items) {
    requireFit(step, items);
    if (step.gathers()) {
      return List.of(new Turn(step, items, 0, 1));
    }
    List<Turn> turns = new ArrayList<>();
    for (Item item : items) {
      List<Item> files = new ArrayList<>(List.of(item));
      files.addAll(given(step.extraFiles()));
      turns.add(new Turn(step, files, turns.size(), items.size()));
    }
    return turns;
  }

  private void requireFit(Step step, List<Item> items) {
    if (items.size() > bench.limits().files()) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          step.param(),
          step.title()
              + " would get more than "
              + Wording.count(bench.limits().files(), "file")
              + ", which is the limit. Make fewer, or send fewer.");
    }
    List<String> accepted = step.tool().spec().inputs().accepts();
    for (Item item : items) {
      if (item.mediaType() != null && !accepted.contains(item.mediaType())) {
        throw step.cannotFollow(
            steps.get(step.index() - 1), "gave " + Wording.quoted(item.source().name()));
      }
    }
  }

  /** Straight to the host, so that the last step needs no more memory than it does alone. */
  private Result answer(Turn turn) throws IOException {
    try {
      return bench.answers().from(sink -> perform(turn, sink));
    } catch (ToolException refusal) {
      throw turn.step.blame(refusal, turn.files);
    }
  }

  private List<Item> shelve(Turn turn, Shelf shelf) throws IOException {
    if (!turn.step.gathers() && turn.first().isUnreadable()) {
      return List.of(turn.first());
    }
    try {
      return shelf.take(sink -> perform(turn, sink), turn.origin());
    } catch (ToolException refusal) {
      if (refusal.code() == ToolException.Code.NO_MATCHES && passesMisses(turn)) {
        return List.of(passOn(turn, refusal));
      }
      if (UNREADABLE.contains(refusal.code())
          && "file[0]".equals(refusal.param())
          && leavesOutUnreadable(turn)) {
        return List.of(turn.first().unreadable(refusal));
      }
      throw turn.step.blame(refusal, turn.files);
    }
  }

  private Result perform(Turn turn, Sink sink) throws IOException {
    Tool tool = turn.step.tool();
    Request request =
        new Request(
            tool.spec().slug(),
            turn.files.stream().map(Item::source).toList(),
            turn.step.optionsFor(turn.files),
            bench.request().timestampMillis());
    Options options = Admission.check(tool, request.options(), turn.files.size(), bench.limits());
    Result result =
        tool.run(
            Workbench.of(
                request,
                options,
                bench.limits(),
                bench.host(),
                Shelf.towards(sink),
                monitor(turn)));
    journal.note(turn.step, turn.subject(), result);
    return result;
  }

  private boolean passesMisses(Turn turn) {
    return turn.step.is("redact") && allowsNoMatches.orElse(turn.count > 1);
  }

  private Item passOn(Turn turn, ToolException refusal) {
    Item item = turn.first();
    journal.warn(
        turn.step,
        null,
        new Warning("term_not_found", refusal.getMessage() + " The file was passed on as it is."));
    String password = item.password().isEmpty() ? turn.step.ownPassword() : item.password();
    Loader loader = new Loader(bench.limits(), bench.progress().muted());
    int pages = loader.open(loader.admit(item.source(), 0), password).pages().size();
    return new Item(item.source(), item.origin(), password, FileType.PDF.mediaType(), pages);
  }

  /** As the next step that takes all files would: {@code bates} does, and says so in its index. */
  private boolean leavesOutUnreadable(Turn turn) {
    return turn.count > 1
        && steps.subList(turn.step.index(), steps.size()).stream()
            .filter(Step::gathers)
            .findFirst()
            .filter(step -> step.is("bates"))
            .isPresent();
  }

  /** Every step has the same share of the bar, and every file the same share of that. */
  private Monitor monitor(Turn turn) {
    Monitor cancellation = bench.progress().cancellation();
    return new Monitor() {
      @Override
      public void progress(int percent, String stage) {
        int ofStep = (100 * turn.index + percent) / turn.count;
        int ofAll = (100 * turn.step.index() + ofStep) / steps.size();
        bench.progress().working(ofAll * STEPS_PERCENT / 100);
      }

      @Override
      public void pageRecognized() {
        bench.progress().pageRecognized();
      }

      @Override
      public void pagesNumbered(int count) {
        bench.progress().pagesNumbered(count);
      }

      @Override
      public boolean isCanceled() {
        return cancellation.isCanceled();
      }
    };
  }
}
