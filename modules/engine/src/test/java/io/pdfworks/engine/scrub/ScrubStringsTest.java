package io.pdfworks.engine.scrub;

import static io.pdfworks.engine.scrub.Subject.pattern;
import static io.pdfworks.engine.scrub.Subject.scrubbed;
import static io.pdfworks.engine.scrub.Subject.terms;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.search.Preset;
import io.pdfworks.engine.search.Query;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScrubStringsTest {
  private static final String NOTE = "/Subtype/Text/Rect[0 0 9 9]";
  private static final String WIDGET = "/Subtype/Widget/Rect[0 0 9 9]";

  static Stream<Arguments> places() {
    return Stream.of(
        Arguments.of(Place.METADATA, info("/Title(For Zebulon)")),
        Arguments.of(Place.METADATA, info("/ZebulonCase(7)")),
        Arguments.of(Place.METADATA, info("/Client/Zebulon")),
        Arguments.of(Place.METADATA, info("/CreationDate(Zebulon)")),
        Arguments.of(Place.XMP, xmp("<dc:title>Zebulon</dc:title>")),
        Arguments.of(Place.XMP, xmp("<!-- Zebulon -->")),
        Arguments.of(Place.XMP, xmp("<z:Zebulon xmlns:z='urn:z'>1</z:Zebulon>")),
        Arguments.of(Place.XMP, xmp("<zebulon:a xmlns:zebulon='http://zebulon.example/'/>")),
        Arguments.of(Place.XMP, page("/Metadata 1000 0 R").stream(1000, "", "<a b='Zebulon")),
        Arguments.of(Place.BOOKMARKS, Pdf.of("p", 1).bookmarks(List.of("/Title(Zebulon)"))),
        Arguments.of(Place.ANNOTATIONS, annotation(NOTE + "/T(Zebulon)/NM(Zebulon-1)")),
        Arguments.of(Place.ANNOTATIONS, annotation("/Subtype/Stamp/Rect[0 0 9 9]/Name/ZebulonOK")),
        Arguments.of(Place.ANNOTATIONS, annotation(NOTE + "/RC(<p><a href='Zebulon'>a</a></p>)")),
        Arguments.of(Place.ANNOTATIONS, annotation(NOTE + "/RC(<zebulon@example.com> wrote)")),
        Arguments.of(
            Place.LINKS,
            annotation("/Subtype/Link/Rect[0 0 9 9]/A<</S/Launch/Win<</F(Zebulon.exe)>>>>")),
        Arguments.of(
            Place.LINKS,
            annotation("/Subtype/Link/Rect[0 0 9 9]/A<</S/GoToR/F(Zebulon.pdf)/D/Zebulon>>")),
        Arguments.of(Place.FIELDS, field("/FT/Tx/T(a)/TU(Zebulon)/DV(Zebulon)/MK<</CA(Zebulon)>>")),
        Arguments.of(Place.FIELDS, field("/FT/Tx/T(a)/V 1001 0 R").stream(1001, "", "Zebulon")),
        Arguments.of(Place.TAGS, tag("/S/P/T(Zebulon)/A<</O/Table/Summary(Zebulon)>>")),
        Arguments.of(
            Place.TAGS,
            tag("/S/Zebulon/C/Zebulon")
                .add(1000, "/RoleMap<</Zebulon/P>>/ClassMap<</Zebulon<</O/Layout>>>>")),
        Arguments.of(Place.PAGE_LABELS, catalog("/PageLabels<</Nums[0<</P(Zebulon)>>]>>")),
        Arguments.of(Place.DESTINATIONS, catalog("/Dests<</Zebulon[11 0 R/Fit]>>")),
        Arguments.of(Place.OTHER_STRINGS, catalog("/OutputIntents[<</Info(Zebulon)>>]")),
        Arguments.of(
            Place.OTHER_STRINGS,
            catalog("/OCProperties<</OCGs[1000 0 R]/D<<>>>>")
                .object(1000, "<</Type/OCG/Name(Zebulon)>>")),
        Arguments.of(Place.OTHER_STRINGS, catalog("/Lang(Zebulon)")),
        Arguments.of(Place.OTHER_STRINGS, catalog("/Own<</Zebulon 1/Who[/Zebulon[(Zebulon)]]>>")),
        Arguments.of(
            Place.OTHER_STRINGS,
            page("/Resources<</ColorSpace<</C[/Separation/Zebulon#20Blue/DeviceGray null]>>>>")),
        Arguments.of(
            Place.OTHER_STRINGS,
            Pdf.of("p", 1).add(3, "/Own 1000 0 R").stream(1000, "", "\1\2Zebulon\3")));
  }

  @ParameterizedTest
  @MethodSource("places")
  void theScanFindsTheTermUntilItIsScrubbed(Place place, Pdf pdf) throws IOException {
    Subject subject = new Subject(pdf);
    assertThat(subject.survivors(terms("zebulon"), false))
        .extracting(Survivor::place)
        .contains(place);

    subject.scrubber(terms("zebulon")).scrubStrings();

    assertThat(subject.survivors(terms("zebulon"), false)).isEmpty();
    assertThat(subject.written().everything()).doesNotContainIgnoringCase("zebulon");
    assertThat(subject.tally.in(place)).isPositive();
  }

  @Test
  void aSurvivorNamesItsPage() throws IOException {
    Pdf pdf = Pdf.of("p", 3).page(2, "/Annots[<<" + NOTE + "/Contents(Zebulon)>>]");

    assertThat(new Subject(pdf).survivors(terms("zebulon"), false))
        .containsExactly(new Survivor(Place.ANNOTATIONS, 2));
  }

  static Stream<Function<String, byte[]>> encodings() {
    return Stream.of(
        text -> new COSString(text).getBytes(),
        text -> text.getBytes(UTF_16),
        text -> text.getBytes(UTF_16BE),
        text -> text.getBytes(UTF_16LE),
        text -> ("\ufeff" + text).getBytes(UTF_16LE),
        text -> text.getBytes(UTF_8),
        text -> ("\ufeff" + text).getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("encodings")
  void aNoteLosesOnlyTheTermAndKeepsItsEncoding(Function<String, byte[]> encoding)
      throws IOException {
    String hex = HexFormat.of().formatHex(encoding.apply("Née Šimünek, in €"));

    Answer answer = scrubbed(annotation(NOTE + "/Contents<" + hex + ">"), terms("Šimünek"));

    assertThat(((COSString) answer.at("Pages/Kids/0/Annots/0/Contents")).getBytes())
        .isEqualTo(encoding.apply("Née , in €"));
  }

  @Test
  void halvesThatACutJoinsGoToo() throws IOException {
    Answer answer = scrubbed(annotation(NOTE + "/Contents(a ZebZebulonulon b)"), terms("zebulon"));

    assertThat(answer.textAt("Pages/Kids/0/Annots/0/Contents")).isEqualTo("a  b");
  }

  @Test
  void anAddressIsReadThroughItsEscapes() throws IOException {
    Pdf pdf =
        annotation(
            "/Subtype/Link/Rect[0 0 9 9]/A<</S/URI/URI(http://a.example/Ren%C3%A9%20Roe%2F?q=Ren%c3%a9+Roe&b)>>");

    assertThat(scrubbed(pdf, terms("René Roe")).textAt("Pages/Kids/0/Annots/0/A/URI"))
        .isEqualTo("http://a.example/%2F?q=&b");
  }

  @Test
  void richTextLosesAWordThatRunsAcrossTagsAndKeepsItsMarkup() throws IOException {
    String start = "<body xmlns='http://www.w3.org/1999/xhtml'><p style='color:#000000'>";
    Pdf pdf = annotation(NOTE + "/RC(" + start + "R&amp;D 1<b>2&#51;</b>4!</p></body>)");

    assertThat(scrubbed(pdf, pattern("\\d{4}")).textAt("Pages/Kids/0/Annots/0/RC"))
        .isEqualTo(start + "R&amp;D <b></b>!</p></body>");
  }

  @Test
  void xmpIsReadThroughEntitiesAndStaysWellFormed() throws Exception {
    Pdf pdf = xmp("<dc:title dc:a='x A&amp;&#x42; y'>By A&amp;B &lt;3<![CDATA[ A&B.]]></dc:title>");

    var title = xmpOf(scrubbed(pdf, terms("A&B"))).getElementsByTagName("dc:title").item(0);

    assertThat(title.getTextContent()).isEqualTo("By  <3 .");
    assertThat(title.getAttributes().item(0).getNodeValue()).isEqualTo("x  y");
  }

  @Test
  void syntaxOutlastsTermsAndPatternsThatMatchIt() throws Exception {
    Pdf pdf =
        xmp("<pdfaid:part xmlns:pdfaid='http://www.aiim.org/pdfa/ns/id/'>2</pdfaid:part><xmp:CreateDate>2020-01-02T03:04:05Z</xmp:CreateDate>")
            .catalog("/Lang(en-US)/AcroForm<</Fields[1001 0 R]>>")
            .object(1001, "<</FT/Tx/T(x)/DA(/Helv 12 Tf 0 g)>>")
            .add(3, "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)>>")
            .page(
                1, "/Resources<</Font<</F1 3 0 R>>/ColorSpace<</C[/Indexed/DeviceGray 3(1234)]>>>>")
            .object(1002, "<</CreationDate(D:20200102030405Z)>>")
            .trailer("/Info 1002 0 R");
    Query query =
        Query.of(
            List.of("PDF", "Adobe", "Identity", "Helv", "US"),
            List.of("\\d+"),
            List.of(Preset.DATE),
            false,
            false);

    Answer answer = scrubbed(pdf, query);

    assertThat(answer.everything())
        .contains(
            "(Adobe)",
            "(Identity)",
            "(/Helv 12 Tf 0 g)",
            "(1234)",
            "(en-US)",
            "(D:20200102030405Z)",
            "pdfa/ns/id/'>2<",
            ">2020-01-02T03:04:05Z<");
    assertThat(query.matched()).isEmpty();
  }

  @Test
  void aDateThatATermMatchesGoesWhole() throws Exception {
    Pdf pdf =
        xmp("<xmp:CreateDate>1987-01-02</xmp:CreateDate>")
            .object(1002, "<</CreationDate(D:19870102)>>")
            .trailer("/Info 1002 0 R");

    Answer answer = scrubbed(pdf, terms("1987"));

    assertThat(answer.document().getDocumentInformation().getMetadataKeys())
        .containsExactly("ModDate");
    assertThat(xmpOf(answer).getElementsByTagName("xmp:CreateDate").getLength()).isZero();
  }

  @Test
  void renamedDestinationsStayApartSortedAndLinked() throws IOException {
    String link = "<</Subtype/Link/Rect[0 0 9 9]";
    Pdf pdf =
        Pdf.of("p", 3)
            .catalog(
                "/Names<</Dests<</Names[(Zebulon)[13 0 R/Fit](Zebulona)[12 0 R/Fit](a)[11 0 R/Fit]]>>>>/Dests<</Zebulonb[12 0 R/Fit]>>")
            .page(
                1,
                "/Annots["
                    + link
                    + "/Dest(Zebulon)>>"
                    + link
                    + "/A<</S/GoTo/D(Zebulona)>>>>"
                    + link
                    + "/Dest(a)>>"
                    + link
                    + "/Dest/Zebulonb>>]");

    Answer answer = scrubbed(pdf, terms("zebulon"));

    assertThat(answer.links()).containsExactly("1>3", "1>2", "1>1", "1>2");
    List<String> keys = new ArrayList<>();
    for (int at = 0; at < 6; at += 2) {
      keys.add(answer.textAt("Names/Dests/Names/" + at));
    }
    assertThat(keys).isSorted().doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\d+", "[a-z0-9]+", "[a-z]\\d"})
  void fieldsKeepNamesOfTheirOwnThatThePatternDoesNotMatch(String expression) throws IOException {
    Pdf pdf =
        catalog("/AcroForm<</Fields[1000 0 R 1001 0 R]>>/OpenAction<</S/ResetForm/Fields[(f2)]>>")
            .object(1000, "<</FT/Tx/T(f1)>>")
            .object(1001, "<</FT/Tx/T(f2)>>");

    Answer answer = scrubbed(pdf, pattern(expression));

    assertThat(answer.textAt("AcroForm/Fields/1/T"))
        .isNotEmpty()
        .isNotEqualTo(answer.textAt("AcroForm/Fields/0/T"))
        .isEqualTo(answer.textAt("OpenAction/Fields/0"));
  }

  @Test
  void layersKeepNamesOfTheirOwn() throws IOException {
    Pdf pdf =
        catalog("/OCProperties<</OCGs[1000 0 R 1001 0 R]/D<<>>>>")
            .object(1000, "<</Type/OCG/Name(Plan 1)>>")
            .object(1001, "<</Type/OCG/Name(Plan 2)>>");

    Answer answer = scrubbed(pdf, pattern("\\d"));

    assertThat(answer.textAt("OCProperties/OCGs/0/Name")).isEqualTo("Plan ");
    assertThat(answer.textAt("OCProperties/OCGs/1/Name")).startsWith("Plan _");
  }

  @Test
  void aTickedBoxStaysTickedUnderItsNewStateName() throws IOException {
    Pdf pdf =
        field("/FT/Btn/T(a)/V/Zebulon/AS/Zebulon/AP<</N<</Zebulon 1001 0 R/Off 1001 0 R>>>>")
            .stream(1001, "/BBox[0 0 9 9]", "");

    Answer answer = scrubbed(pdf, terms("zebulon", "off"));

    String state = answer.textAt("AcroForm/Fields/0/AS");
    assertThat(answer.textAt("AcroForm/Fields/0/V")).isEqualTo(state);
    assertThat(((COSDictionary) answer.at("AcroForm/Fields/0/AP/N")).keySet())
        .containsExactlyInAnyOrder(COSName.Off, COSName.getPDFName(state));
  }

  @Test
  void aChoiceStillHasItsValueAmongItsOptionsAndKeepsItsAppearance() throws IOException {
    Pdf pdf =
        field("/FT/Ch/T(a)/V(Zebulon Ltd)/Opt[(Acme)[(Zebulon Ltd)(Zebulon)]]/AP<</N 1001 0 R>>")
            .stream(1001, "/BBox[0 0 9 9]", "");

    Answer answer = scrubbed(pdf, terms("zebulon"));

    assertThat(answer.textAt("AcroForm/Fields/0/V"))
        .isEqualTo(" Ltd")
        .isEqualTo(answer.textAt("AcroForm/Fields/0/Opt/1/0"));
    assertThat(answer.at("AcroForm/Fields/0/AP/N")).isInstanceOf(COSStream.class);
  }

  @Test
  void aPhotoLosesACaptionThatMatchesAndNoPixel() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY), "jpeg", out);
    String plain = out.toString(ISO_8859_1);
    Pdf pdf =
        page("/Resources<</XObject<</I 1000 0 R>>>>").stream(
            1000,
            "/Subtype/Image/Width 8/Height 8/Filter/DCTDecode",
            plain.substring(0, 2) + "\u00ff\u00fe\0\tZebulon" + plain.substring(2));
    assertThat(new Subject(pdf).survivors(terms("zebulon"), false)).isNotEmpty();

    COSStream photo =
        (COSStream) scrubbed(pdf, terms("zebulon")).at("Pages/Kids/0/Resources/XObject/I");

    assertThat(photo.createRawInputStream().readAllBytes()).isEqualTo(out.toByteArray());
  }

  private static org.w3c.dom.Document xmpOf(Answer answer) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(answer.catalog().getMetadata().exportXMPMetadata());
  }

  private static Pdf catalog(String entries) {
    return Pdf.of("p", 1).catalog(entries);
  }

  private static Pdf page(String entries) {
    return Pdf.of("p", 1).page(1, entries);
  }

  private static Pdf info(String entries) {
    return Pdf.of("p", 1).object(1000, "<<" + entries + ">>").trailer("/Info 1000 0 R");
  }

  private static Pdf annotation(String entries) {
    return page("/Annots[1000 0 R]").object(1000, "<<" + entries + ">>");
  }

  private static Pdf field(String entries) {
    return annotation(WIDGET + entries).catalog("/AcroForm<</Fields[1000 0 R]>>");
  }

  private static Pdf tag(String entries) {
    return catalog("/StructTreeRoot 1000 0 R")
        .object(1000, "<</Type/StructTreeRoot/K 1001 0 R>>")
        .object(1001, "<</P 1000 0 R/Pg 11 0 R/K 0" + entries + ">>");
  }

  static Pdf xmp(String properties) {
    return catalog("/Metadata 1000 0 R").stream(
        1000,
        "/Type/Metadata/Subtype/XML",
        "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:xmp='http://ns.adobe.com/xap/1.0/'>"
            + properties
            + "</rdf:Description></rdf:RDF></x:xmpmeta>");
  }
}
