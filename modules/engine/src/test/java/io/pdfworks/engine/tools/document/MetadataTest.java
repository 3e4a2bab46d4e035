package io.pdfworks.engine.tools.document;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;

class MetadataTest {
  private static final String DC = "http://purl.org/dc/elements/1.1/";
  private static final String PDFA = "http://www.aiim.org/pdfa/ns/id/";
  private static final String XMP =
      """
      <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
      <!-- <d:title>a comment</d:title> -->
      <rdf:Description rdf:about="" xmlns:p="http://ns.adobe.com/pdf/1.3/" p:Producer = 'Old &gt; press'/>
      <rdf:Description rdf:about="" xmlns:d="http://purl.org/dc/elements/1.1/" xmlns:own="urn:own"
          xmlns:pdfx="http://ns.adobe.com/pdfx/1.3/" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/"
          xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
        <own:placed><rdf:Description><d:format>inner</d:format><d:creator>Placed</d:creator></rdf:Description></own:placed>
        <d:title><rdf:Alt><rdf:li xml:lang="de">Old Titel</rdf:li><rdf:li xml:lang="x-default">Old &#x54;itle</rdf:li></rdf:Alt></d:title>
        <d:creator><rdf:Seq><rdf:li>First</rdf:li><rdf:li>Second</rdf:li></rdf:Seq></d:creator>
        <d:subject><rdf:Bag><rdf:li>Old word</rdf:li></rdf:Bag></d:subject>
        <pdfx:Client>Old client</pdfx:Client>
        <pdfaid:part>2</pdfaid:part><pdfaid:conformance>B</pdfaid:conformance><pdfuaid:part>1</pdfuaid:part>
      </rdf:Description></rdf:RDF></x:xmpmeta>\
      """;

  private static Pdf described() {
    return Pdf.of("a", 1)
        .object(
            1000,
            "<</Subject(Old subject)/Client(Old client)/CreationDate(D:202401310930+01'00')>>")
        .trailer("/Info 1000 0 R")
        .stream(1001, "/Type/Metadata/Subtype/XML", XMP)
        .catalog("/Metadata 1001 0 R/Lang(en)");
  }

  @Test
  void readsTheInformationDictionaryAndFillsItsGapsFromXmp() {
    assertThat(Run.tool("metadata", "{}", described()).json())
        .isEqualTo(
            Json.parse(
                """
                {"title": "Old Title", "author": "First; Second", "subject": "Old subject", "keywords": "",
                 "creator": "", "producer": "Old > press", "language": "en", "created": "2024-01-31T09:30:00+01:00",
                 "modified": "", "custom": [{"name": "Client", "value": "Old client"}], "hasXmp": true}\
                """));
  }

  @Test
  void setsBothPlacesAndLeavesNoOldValue() throws Exception {
    String title = "</rdf:RDF> & 報告 😀";
    Answer answer =
        Run.tool(
            "metadata",
            "{'title': '"
                + title
                + "', 'subject': '', 'keywords': 'a, b', 'producer': 'New', 'language': 'pt-BR',"
                + " 'created': '2020-02-29T10:00:00.5-03:30', 'custom': [{'name': 'Client', 'value': 'Ünï'}]}",
            described());

    PDDocumentInformation info = answer.document().getDocumentInformation();
    assertThat(info.getTitle()).isEqualTo(title);
    assertThat(info.getCustomMetadataValue("Client")).isEqualTo("Ünï");
    assertThat(info.getCreationDate().toInstant()).hasToString("2020-02-29T13:30:00Z");
    assertThat(answer.catalog().getLanguage()).isEqualTo("pt-BR");
    assertThat(inXmp(answer, DC, "title")).containsExactly(title);
    assertThat(inXmp(answer, DC, "subject")).containsExactly("ab");
    assertThat(inXmp(answer, "*", "Client")).containsExactly("Ünï");
    assertThat(inXmp(answer, "*", "CreateDate")).containsExactly("2020-02-29T10:00:00-03:30");
    assertThat(answer.everything()).doesNotContain("Old");
  }

  @Test
  void otherSchemasAndNestedPropertiesSurvive() throws Exception {
    Answer answer = Run.tool("metadata", "{'author': 'New\\u0001one'}", described());

    assertThat(inXmp(answer, DC, "creator")).containsExactly("Placed", "New one");
    assertThat(inXmp(answer, PDFA, "part")).containsExactly("2");
    assertThat(answer.warnings()).isEmpty();
  }

  @Test
  void withoutATitleAFileNoLongerClaimsToBeAccessible() throws Exception {
    Answer answer = Run.tool("metadata", "{'title': ''}", described());

    assertThat(inXmp(answer, "*", "part")).containsExactly("2");
    assertThat(answer.warnings()).containsExactly("conformance_dropped");
  }

  @Test
  void xmpThatCannotBeChangedGoesWithAWarning() throws IOException {
    Answer answer =
        Run.tool("metadata", "{'title': 'New'}", described().stream(1001, "", "<title>Stale"));

    assertThat(answer.everything()).doesNotContain("Stale");
    assertThat(answer.warnings()).containsExactly("document_data_dropped");
  }

  @Test
  void removingLeavesNothingOfTheDocumentItsPagesOrItsImages() throws IOException {
    Pdf pdf =
        described()
            .catalog("/PieceInfo<</App<</Private(Old catalog)>>>>")
            .page(1, "/Metadata 1002 0 R/PieceInfo<</App<</Private(Old page)>>>>")
            .page(1, "/Resources<</Font<</F1 3 0 R>>/XObject<</Metadata 1003 0 R>>>>")
            .stream(1002, "", "Old packet")
            .stream(
                1003,
                "/Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray"
                    + "/Metadata 1002 0 R/PTEX.FileName(/home/Old)",
                "x");

    Answer answer = Run.tool("metadata", "{'action': 'remove'}", pdf);

    assertThat(answer.everything()).doesNotContain("Old", "xmpmeta", "PieceInfo", "Client");
    assertThat(answer.document().getDocumentInformation().getCreationDate()).isNull();
    assertThat(answer.at("Pages/Kids/0/Resources/XObject/Metadata")).isNotNull();
    assertThat(answer.pages()).containsExactly("a1");
    assertThat(answer.result.warnings().get(0).message()).contains("PDF/A-2b and PDF/UA-1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'created': '2023-02-29'}                      | created
          {'created': 'yesterday'}                       | created
          {'language': 'Brazilian Portuguese'}           | language
          {'custom': [{'name': 'Title', 'value': 'x'}]}  | custom[0].name
          {'custom': [{'name': ' ', 'value': 'x'}]}      | custom[0].name
          {'action': 'remove', 'author': 'x'}            | author
          {'action': 'set'}                              | action
          """)
  void namesTheOptionThatIsWrong(String options, String param) {
    assertThat(Run.refusal("metadata", options, described().bytes()).param()).isEqualTo(param);
  }

  private static List<String> inXmp(Answer answer, String namespace, String name) throws Exception {
    NodeList found =
        DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(answer.catalog().getMetadata().exportXMPMetadata())
            .getElementsByTagNameNS(namespace, name);
    return IntStream.range(0, found.getLength())
        .mapToObj(at -> found.item(at).getTextContent())
        .toList();
  }
}
