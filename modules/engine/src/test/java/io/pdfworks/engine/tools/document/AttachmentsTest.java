package io.pdfworks.engine.tools.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttachmentsTest {
  private static Pdf carrier() {
    return Pdf.of("a", 2)
        .catalog("/Names<</EmbeddedFiles<</Names[(k)1000 0 R(k)1002 0 R]>>>>/AF[1000 0 R 1004 0 R]")
        .object(1000, "<</F(notes.txt)/Desc(Notes)/EF<</F 1001 0 R>>>>")
        .stream(1001, "/Subtype/text#2Fplain/Filter/FlateDecode", Pdf.deflated(Pdf.bytes("first")))
        .object(1002, "<</F(../../NOTES.txt)/EF<</F 1003 0 R>>>>")
        .stream(1003, "", "second")
        .object(1004, "<</UF<FEFF65E5002E0078006D006C>/EF<</UF 1005 0 R>>>>")
        .stream(1005, "", "third")
        .page(2, "/Annots[1006 0 R 1008 0 R 1009 0 R]/AF[1000 0 R]")
        .object(
            1006,
            "<</Subtype/FileAttachment/Rect[0 0 9 9]/Contents(Pinned)/Popup 1008 0 R"
                + "/FS<</F(con.txt)/EF<</F 1007 0 R>>>>>>")
        .stream(1007, "", "fourth")
        .object(1008, "<</Subtype/Popup/Rect[0 0 9 9]/Parent 1006 0 R>>")
        .object(1009, "<</Subtype/Text/Rect[0 0 9 9]>>");
  }

  @Test
  void listsEachFileOnceUnderASafeNameOfItsOwn() {
    assertThat(Run.tool("attachments", "{}", carrier()).json().get("attachments").asArray())
        .map(entry -> entry.toString().replace("\"", "").replace("application/octet-stream", "?"))
        .containsExactly(
            "{name:notes.txt,size:5,mediaType:text/plain,description:Notes,page:2}",
            "{name:NOTES (2).txt,size:6,mediaType:?,description:,page:null}",
            "{name:日.xml,size:5,mediaType:?,description:,page:null}",
            "{name:_con.txt,size:6,mediaType:?,description:Pinned,page:2}");
  }

  @Test
  void extractsSeveralAsAZipAndOneAsItIs() throws IOException {
    Map<String, Answer> all = Run.tool("attachments", "{'action': 'extract'}", carrier()).parts();
    Answer one = Run.tool("attachments", "{'action': 'extract', 'names': ['日.xml']}", carrier());

    assertThat(all).containsOnlyKeys("notes.txt", "NOTES (2).txt", "日.xml", "_con.txt");
    assertThat(all.values())
        .map(part -> new String(part.bytes, UTF_8))
        .containsExactly("first", "second", "third", "fourth");
    assertThat(one.bytes).asString().isEqualTo("third");
    assertThat(one.result.filename()).isEqualTo("日.xml");
  }

  @Test
  void saysWhenAnExtractedFileIsCutShort() {
    Pdf pdf = carrier().stream(1005, "/Params<</Size 99>>", "third");

    assertThat(Run.tool("attachments", "{'action': 'extract'}", pdf).warnings())
        .containsExactly("input_repaired");
  }

  @Test
  void addsFilesOfAnyKindEvenEmptyOnes() throws IOException {
    byte[] text = "é".repeat(500).getBytes(UTF_8);

    Answer answer =
        add(carrier(), Source.of("Übung.csv", text), Source.of("notes.txt", new byte[0]));

    Map<String, PDComplexFileSpecification> files =
        answer.catalog().getNames().getEmbeddedFiles().getNames();
    assertThat(files).hasSize(4);
    assertThat(files.get("Übung.csv").getEmbeddedFile().toByteArray()).isEqualTo(text);
    assertThat(files.get("Übung.csv").getEmbeddedFile().getSubtype()).isEqualTo("text/csv");
    assertThat(files.get("Übung.csv").getFileDescription()).isEqualTo("Data");
    assertThat(files.get("notes (3).txt").getEmbeddedFile().toByteArray()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, false", "3, true"})
  void onlyAnArchiveThatMayCarryFilesKeepsItsClaim(int part, boolean keeps) throws IOException {
    Pdf pdf =
        Pdf.of("a", 1).catalog("/Metadata 1000 0 R").stream(
            1000, "", "<rdf:RDF><rdf:Description pdfaid:part='" + part + "'/></rdf:RDF>");

    Answer answer = add(pdf, Source.of("a.xml", new byte[1]));

    assertThat(answer.everything().contains("pdfaid:part")).isEqualTo(keeps);
    assertThat(answer.at("AF/0") != null).isEqualTo(keeps);
    assertThat(answer.warnings().contains("conformance_dropped")).isEqualTo(!keeps);
  }

  @Test
  void aRemovedFileLeavesNoBytesAndTheOthersStay() throws IOException {
    Answer answer =
        Run.tool(
            "attachments", "{'action': 'remove', 'names': ['notes.txt', '_con.txt']}", carrier());

    assertThat(answer.everything())
        .doesNotContain("first", "notes.txt", "fourth", "Pinned", "Popup")
        .contains("second", "third");
    assertThat(answer.sizeAt("AF")).isEqualTo(1);
    assertThat(answer.sizeAt("Pages/Kids/1/Annots")).isEqualTo(1);
    assertThat(answer.at("Pages/Kids/1/AF")).isNull();
  }

  @Test
  void dataThatTwoFilesShareStaysForTheOneThatIsKept() throws IOException {
    Pdf pdf = carrier().object(1000, "<</F(twin.txt)/EF<</F 1003 0 R>>>>");

    assertThat(
            Run.tool("attachments", "{'action': 'remove', 'names': ['twin.txt']}", pdf)
                .everything())
        .contains("second")
        .doesNotContain("twin.txt");
  }

  @Test
  void removingAllLeavesNoneToExtract() throws IOException {
    Answer answer = Run.tool("attachments", "{'action': 'remove'}", carrier());

    assertThat(answer.everything()).doesNotContain("/EF", "EmbeddedFiles", "third");
    assertThat(Run.refusal("attachments", "{'action': 'extract'}", answer.bytes).code())
        .isEqualTo(ToolException.Code.NO_MATCHES);
  }

  @Test
  void findsAndRemovesTheFilesOfTagsAndForms() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .catalog("/StructTreeRoot<</K 1000 0 R>>")
            .object(1000, "<</S/Formula/K[1000 0 R]/AF<</F(sum.xml)/EF<</F 1001 0 R>>>>>>")
            .stream(1001, "", "MathML")
            .page(1, "/Resources<</XObject<</Chart 1002 0 R>>>>")
            .stream(1002, "/Subtype/Form/AF[<</F(chart.csv)/EF<</F 1003 0 R>>>>]", "")
            .stream(1003, "", "figures");

    assertThat(Run.tool("attachments", "{'action': 'extract'}", pdf).parts())
        .containsOnlyKeys("chart.csv", "sum.xml");
    assertThat(Run.tool("attachments", "{'action': 'remove'}", pdf).everything())
        .contains("Formula", "Chart")
        .doesNotContain("MathML", "figures", "/AF");
  }

  @Test
  void anUnknownNameListsTheNearest() {
    ToolException refusal =
        Run.refusal("attachments", "{'action': 'remove', 'names': ['con.txt']}", carrier().bytes());

    assertThat(refusal.param()).isEqualTo("names[0]");
    assertThat(refusal).hasMessageContaining("The nearest: “_con.txt”");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{'action': 'add'}", "{'names': ['a']}", "{'action': 'remove', 'names': []}"})
  void refusesOptionsThatDoNotGoTogether(String options) {
    assertThat(Run.refusal("attachments", options, carrier().bytes()).code())
        .isEqualTo(ToolException.Code.INVALID_OPTION);
  }

  private static Answer add(Pdf pdf, Source... files) {
    List<Source> all = new ArrayList<>(List.of(files));
    all.add(0, Source.of("a.pdf", pdf.bytes()));
    return Run.request(
        Limits.DEFAULT,
        Monitor.NONE,
        new Request("attachments", all, "{\"description\": \"Data\"}", Run.NOW));
  }
}
