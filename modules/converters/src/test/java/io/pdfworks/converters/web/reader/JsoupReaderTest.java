package io.pdfworks.converters.web.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.platform.Settings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsoupReaderTest {
  private static final Sandboxes SANDBOXES = new Sandboxes(Settings.from(_ -> null));

  private final List<String> warnings = new ArrayList<>();

  @AfterAll
  static void stop() {
    SANDBOXES.close();
  }

  @Test
  void blocksKeepTheirRoles() throws IOException {
    assertThat(
            outline(
                """
                <h1>Harbour <div>report</div></h1>Loose   text
                <p>One<br>two<br><br>Three</p><div role=heading aria-level=3>Tides</div>
                <blockquote><p>Said</p><p>twice</p></blockquote>
                <pre><code><div>if (a &lt; b)</div><div>  <b>go</b>();</div></code></pre>
                <figure><img src=a.png alt="A crane"><figcaption>Figure 1</figcaption></figure>
                """))
        .containsExactly(
            "HEADING1 Harbour report",
            "BODY Loose text",
            "BODY One\ntwo",
            "BODY Three",
            "HEADING3 Tides",
            "QUOTE Said",
            "QUOTE twice",
            "CODE if (a < b)\n  go();",
            "PICTURE A crane",
            "CAPTION Figure 1");
    assertThat(warnings).isEmpty();
  }

  @Test
  void listsNestAndCountAsInABrowser() throws IOException {
    assertThat(
            outline(
                """
                <ol start=3><li><p>Pack<ul><li>Rope<ol type=i><li value=49>Long<li>Short</ol></ul>
                <li>Sail</ol><ol reversed type=A><li>Set<li>Go</ol>
                <ul><li></li><ul><li><input type=checkbox checked>Done</ul></ul>After
                <p style='mso-list:l0 level2 lfo1'><![if !supportLists]><span
                style='mso-list:Ignore'>b)<span>&nbsp; </span></span><![endif]>From Word</p>
                """))
        .containsExactly(
            "NUMBERED1 3. Pack",
            "BULLETED2 • Rope",
            "NUMBERED3 xlix. Long",
            "NUMBERED3 l. Short",
            "NUMBERED1 4. Sail",
            "NUMBERED1 B. Set",
            "NUMBERED1 A. Go",
            "BULLETED2 • ☑ Done",
            "BODY After",
            "NUMBERED2 b) From Word");
  }

  @Test
  void cellsTakeThePlacesThatSpansLeaveFree() throws IOException {
    assertThat(
            outline(
                """
                <table><caption>Dues</caption><tfoot><tr><td colspan=100>Sum</tfoot>
                <tr><td><th>Spring<th>Autumn
                <tr><td rowspan=9>Quay<td>1<td><img alt=none src=x.png>
                <tr><td><table><tr><td>a<td>b<tr><td>c<td>d</table></table>
                """))
        .containsExactly(
            "CAPTION Dues",
            "TABLE1 00= 01=Spring 02=Autumn 10*2x1=Quay 11=1 12=none 21=a; b\nc; d 22= 30*1x3=Sum");
  }

  @Test
  void aTableThatOnlyLaysThePageOutIsReadAsText() throws IOException {
    assertThat(
            outline(
                """
                <table><tr><td>Side<td><h2>News</h2>
                <table><tr><td>Tea<td>3<tr><td>Rum<td>9</table><tr><td colspan=2>Foot</table>
                """))
        .containsExactly(
            "BODY Side", "HEADING2 News", "TABLE0 00=Tea 01=3 10=Rum 11=9", "BODY Foot");
  }

  @Test
  void emphasisComesFromTagsAndStylesAndNeverEndsInASpace() throws IOException {
    assertThat(
            runs(
                """
                <style>.c1{font-weight:700} p .c2{font-style:italic} .c2{font-style:normal}</style>
                <b style="font-weight:normal"><p>A <span class=c1>bold </span><span class=c2>lean
                word</span> <code>x</code><sup>2</sup></p></b>
                """))
        .containsExactly(
            "A ", "bold[BOLD]", " ", "lean word[ITALIC]", " ", "x[MONOSPACED]", "2[RAISED]");
  }

  @Test
  void onlyWholeAndSafeAddressesStayLinks() throws IOException {
    String links = "<a href='../tides'>a</a><a href=' JavaScript:go()'>b</a><a href=#top>c</a>";

    assertThat(runs("<link rel=canonical href='https://example.org/port/news/'>" + links))
        .containsExactly("a>https://example.org/port/tides", "bc");
    assertThat(runs(links)).containsExactly("abc");
    assertThat(warnings).containsExactly("links_dropped", "links_dropped");
  }

  @Test
  void whatABrowserWouldNotShowIsLeftOutWithAWarning() throws IOException {
    assertThat(
            outline(
                """
                <style>/* } */ .tab, a:hover::after { display: none } .tab.open { display: block }
                #late { display: none !important } @media print { p { display: none } }
                @media (min-width: 40em) { .wide { display: block } }</style>
                <script>document.write("no")</script><nav>no</nav><!-- no --><template>no</template>
                <p hidden>no<p style="VISIBILITY: hidden">no<p class=tab>no<p class="tab open">Open
                <p id=late style="display:block">no<p class="tab wide">Wide</p><dialog>no</dialog>
                <input type=hidden value=no><details><summary>More</summary>Folded</details>
                """))
        .containsExactly("BODY Open", "BODY Wide", "BODY More", "BODY Folded");
    assertThat(warnings).containsExactly("hidden_parts_skipped");
  }

  @Test
  void aPageThatOnlyItsScriptsFillSaysSo() throws IOException {
    assertThat(
            outline("<div id=root></div><noscript>Turn it on</noscript><script src=a.js></script>"))
        .isEmpty();
    assertThat(warnings).containsExactly("scripts_not_run");
  }

  @Test
  void aPictureWithinTheFileHasItsPixels() throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", png);
    String html =
        "<img src='data:image/png;base64,%s'><img src=far.png>"
            .formatted(Base64.getMimeEncoder().encodeToString(png.toByteArray()));

    List<Element> body = read(html.getBytes(UTF_8), true).folios().getFirst().body();

    assertThat(body).hasSize(1);
    assertThat(((Picture) body.getFirst()).pixels().load().bytes()).isEqualTo(png.toByteArray());
    assertThat(warnings).containsExactly("images_skipped");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, iso-8859-1, Größe – 5 €",
    "UTF-16, utf-8, Größe – 5 €",
    "UTF-16LE, '', Größe – 5 €",
    "windows-1252, iso-8859-1, Größe – 5 €",
    "windows-1252, utf-8, Größe – 5 €",
    "windows-1251, '', Счёт на оплату товаров и услуг за прошлый месяц",
    "windows-31j, shift_jis, 請求書①"
  })
  void textIsReadInTheEncodingThatItWasSavedIn(String saved, String declared, String text)
      throws IOException {
    String html = "<html lang=de_AT><meta charset='%s'><title>%s</title>".formatted(declared, text);

    Prose prose = read(html.getBytes(Charset.forName(saved)), false);

    assertThat(prose.title()).isEqualTo(text);
    assertThat(prose.language()).isEqualTo("de-AT");
  }

  @Test
  void nestingWithoutEndLosesNoText() throws IOException {
    assertThat(outline("<div><b>".repeat(20_000) + "Deep")).containsExactly("BODY Deep");
    assertThat(outline("<table><tr><th>".repeat(2_000) + "Deep").toString()).contains("Deep");
  }

  @Test
  void aFileThatIsNotTextIsRefused() {
    assertThatThrownBy(() -> read(new byte[] {1, 2, 3, 4, 5, 6, 7, 8}, false))
        .isInstanceOf(ToolException.class)
        .hasMessageContaining("“page.html” is not text");
  }

  private Prose read(byte[] html, boolean pictures) throws IOException {
    return new JsoupReader(SANDBOXES)
        .read(Source.of("page.html", html), pictures, w -> warnings.add(w.code()), Monitor.NONE);
  }

  private List<Element> body(String html) throws IOException {
    return read(html.getBytes(UTF_8), false).folios().getFirst().body();
  }

  private List<String> outline(String html) throws IOException {
    return body(html).stream().map(JsoupReaderTest::describe).toList();
  }

  private List<String> runs(String html) throws IOException {
    return ((Paragraph) body(html).getFirst())
        .runs().stream().map(JsoupReaderTest::describe).toList();
  }

  private static String describe(Element element) {
    return switch (element) {
      case Paragraph p ->
          p.role()
              + (p.level() > 0 ? p.level() + " " : " ")
              + (p.marker() + " " + p.text()).strip();
      case Picture picture -> "PICTURE " + picture.description();
      case Table table ->
          table.cells().stream()
              .map(JsoupReaderTest::describe)
              .collect(Collectors.joining(" ", "TABLE" + table.headerRows() + " ", ""));
    };
  }

  private static String describe(Table.Cell cell) {
    String span = "*" + cell.rowSpan() + "x" + cell.columnSpan();
    return "%d%d%s=%s".formatted(cell.row(), cell.column(), span.replace("*1x1", ""), cell.text());
  }

  private static String describe(Run run) {
    return run.text()
        + (run.look().traits().isEmpty() ? "" : new TreeSet<>(run.look().traits()))
        + (run.link() instanceof Link.ToAddress address ? ">" + address.url() : "");
  }
}
