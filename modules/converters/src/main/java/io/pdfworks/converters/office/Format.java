package io.pdfworks.converters.office;

/** Each has one import filter, so that no file gets to choose among the many others. */
public enum Format {
  DOCX(Family.WRITER, "MS Word 2007 XML"),
  DOC(Family.WRITER, "MS Word 97"),
  DOC_95(Family.WRITER, "MS Word 95"),
  WORD_XML(Family.WRITER, "MS Word 2003 XML"),
  RTF(Family.WRITER, "Rich Text Format"),
  ODT(Family.WRITER, "writer8"),
  FODT(Family.WRITER, "OpenDocument Text Flat XML"),
  XLSX(Family.CALC, "Calc MS Excel 2007 XML"),
  XLSB(Family.CALC, "Calc MS Excel 2007 Binary"),
  XLS(Family.CALC, "MS Excel 97"),
  EXCEL_XML(Family.CALC, "MS Excel 2003 XML Orcus"),
  ODS(Family.CALC, "calc8"),
  FODS(Family.CALC, "OpenDocument Spreadsheet Flat XML"),
  PPTX(Family.IMPRESS, "Impress MS PowerPoint 2007 XML"),
  PPT(Family.IMPRESS, "MS PowerPoint 97"),
  ODP(Family.IMPRESS, "impress8"),
  FODP(Family.IMPRESS, "OpenDocument Presentation Flat XML");

  private final Family family;
  private final String filter;

  Format(Family family, String filter) {
    this.family = family;
    this.filter = filter;
  }

  Family family() {
    return family;
  }

  String filter() {
    return filter;
  }
}
