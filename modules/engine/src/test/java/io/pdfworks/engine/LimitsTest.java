package io.pdfworks.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  private static final Limits SMALL = new Limits(100_000, 4, 2, 20, 10_000, 50, 1);
  private static final int MANY = 10_000;

  @Test
  void eachLimitIsNamedInItsRefusal() {
    byte[] three = Pdf.of("a", 3).bytes();
    byte[] bomb =
        Pdf.of("a", 2).stream(501, "/Filter/FlateDecode", Pdf.deflated(new byte[1_000_000]))
            .bytes();

    assertThat(Run.refusalWithin(SMALL, "repair", "", new byte[100_001]).code())
        .isEqualTo(ToolException.Code.FILE_TOO_LARGE);
    assertThat(
            Map.of(
                "has more than 4 pages",
                    Run.refusalWithin(SMALL, "repair", "", Pdf.of("a", 5).bytes()),
                "would have more than 4 pages", Run.refusalWithin(SMALL, "merge", "", three, three),
                "names more than 4 pages",
                    Run.refusalWithin(SMALL, "extract-pages", "{'pages': '1-,1-'}", three),
                "2 files at most", Run.refusalWithin(SMALL, "merge", "", three, three, three),
                "more than 20 deep",
                    Run.refusalWithin(
                        SMALL,
                        "repair",
                        "",
                        Pdf.of("a", 1).catalog("/X" + "[".repeat(50_000)).bytes()),
                "more than 10,000 bytes",
                    Run.refusalWithin(SMALL, "delete-pages", "{'pages': '2'}", bomb),
                "larger than 50 bytes",
                    Run.refusalWithin(
                        SMALL, "repair", "{'password': '" + "x".repeat(50) + "'}", three)))
        .allSatisfy((words, refusal) -> {
          assertThat(refusal.code()).isEqualTo(ToolException.Code.LIMIT_EXCEEDED);
          assertThat(refusal).hasMessageContaining(words);
        });
  }

  @Test
  void tenThousandSiblingBookmarksAreAllKept() throws IOException {
    Pdf pdf = Pdf.of("a", 1).bookmarks(Collections.nCopies(MANY, "/Title(t)/Dest[11 0 R/Fit]"));

    assertThat(Run.tool("merge", "", pdf, pdf).bookmarks()).hasSize(2 * MANY).endsWith("t>2");
  }

  @ParameterizedTest
  @CsvSource({
    "/Outlines<</First 1000 0 R>>, /Title(t)/Dest[11 0 R/Fit]/Next 1000 0 R/First",
    "/AcroForm<</Fields[1000 0 R]>>, /T(f)/Kids",
    "/StructTreeRoot<</K 1000 0 R>>, /S/P/Pg 11 0 R/K",
    "/Names<</Dests 1000 0 R>>, /Kids",
    "/PageLabels 1000 0 R, /Kids",
    "/OpenAction 1000 0 R, /S/Named/Next"
  })
  void aStructureTenThousandDeepThatEndsInALoopGivesAResult(String entry, String link) {
    Pdf pdf = Pdf.of("a", 2).catalog(entry);
    for (int depth = 0; depth < MANY; depth++) {
      pdf.object(1000 + depth, "<<" + link + " " + (1000 + (depth + 1) % MANY) + " 0 R>>");
    }

    assertThat(Run.tool("merge", "{'ranges': ['1,1', '']}", pdf, pdf).result.pageCount())
        .isEqualTo(4);
    assertThat(Run.tool("inspect", "", pdf).json().getInt("pageCount", 0)).isEqualTo(2);
  }

  @Test
  void aPageTreeTenThousandDeepThatDoublesAtEachLevelGivesItsPage() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .add(2, "/Kids[1000 0 R]")
            .object(1000 + MANY, "<</Type/Pages/Kids[11 0 R]>>");
    for (int level = 1000; level < 1000 + MANY; level++) {
      pdf.object(level, "<</Type/Pages/Kids[" + (level + 1) + " 0 R " + (level + 1) + " 0 R]>>");
    }

    assertThat(Run.tool("repair", "", pdf).pages()).containsExactly("a1");
  }

  @Test
  void referencesThatOnlyLeadToEachOtherAreNull() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .page(1, "/Annots 1000 0 R")
            .object(1000, "1001 0 R")
            .object(1001, "1000 0 R");

    assertThat(Run.tool("repair", "", pdf).at("Pages/Kids/0/Annots")).isNull();
  }

  @Test
  void progressOnlyGrowsAndACancelStopsTheRun() {
    byte[] file = Pdf.of("a", 200).bytes();
    List<Integer> heard = new ArrayList<>();
    Monitor halfway =
        new Monitor() {
          @Override
          public void progress(int percent, String stage) {
            heard.add(percent);
          }

          @Override
          public boolean isCanceled() {
            return heard.contains(50);
          }
        };

    assertThatThrownBy(() -> Run.within(Limits.DEFAULT, halfway, "merge", "", file, file))
        .isInstanceOf(CanceledException.class);
    assertThat(heard).isSorted().doesNotHaveDuplicates().startsWith(0).endsWith(50);
  }

  @Test
  void aFailingDiskIsNotBlamedOnTheFile() {
    IOException fault = new IOException("disk gone");
    Source failing =
        new Source() {
          @Override
          public String name() {
            return "a.pdf";
          }

          @Override
          public long length() {
            return 100;
          }

          @Override
          public void read(long position, byte[] into, int offset, int count) throws IOException {
            throw fault;
          }
        };
    Request request = new Request("repair", List.of(failing), "", Run.NOW);

    assertThatThrownBy(() ->
            new Engine(Limits.DEFAULT, new PackagedHost())
                .run(request, (_, _, _) -> {}, Monitor.NONE))
        .isSameAs(fault);
  }
}
