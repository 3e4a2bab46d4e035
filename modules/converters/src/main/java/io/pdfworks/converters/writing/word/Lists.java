package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Bullets;
import io.pdfworks.converters.ooxml.Count;
import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.engine.prose.Paragraph;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.xwpf.usermodel.XWPFAbstractNum;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTAbstractNum;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTInd;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTLvl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTNumLvl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STNumberFormat;

/** Word's own numbering, set up so that it shows what was printed and counts on from there. */
final class Lists {
  private static final int LEVELS = 9;
  private static final int STEP_POINTS = 18;
  private static final int POINTS_FOR_A_CHARACTER = 6;

  /** How one level's items are marked. In the text, {@code %} stands for the number. */
  private record Scheme(int level, STNumberFormat.Enum format, String text) {}

  private record Open(Count last, BigInteger id) {}

  private final XWPFDocument file;
  private final Map<Scheme, BigInteger> schemes = new HashMap<>();
  private final Map<Scheme, BigInteger> bullets = new HashMap<>();
  private final Map<Integer, Open> open = new HashMap<>();

  Lists(XWPFDocument file) {
    this.file = file;
  }

  void enrol(XWPFParagraph paragraph, Paragraph item) {
    int level = Math.clamp(item.level(), 1, LEVELS) - 1;
    Open list = open.get(level);
    Count last = list == null ? null : list.last();
    Count count = item.role() == Paragraph.Role.NUMBERED ? Count.of(item.marker(), last) : null;
    if (count == null) {
      Scheme scheme = new Scheme(level, STNumberFormat.BULLET, Bullets.of(item).replace("%", "％"));
      paragraph.setNumID(bullets.computeIfAbsent(scheme, this::start));
    } else {
      BigInteger id = list != null && count.follows(last) ? list.id() : startAt(count, level);
      open.put(level, new Open(count, id));
      paragraph.setNumID(id);
    }
    paragraph.setNumILvl(BigInteger.valueOf(level));
  }

  private BigInteger startAt(Count count, int level) {
    String text = Ooxml.text(count.before()) + "%" + count.after();
    BigInteger id = start(new Scheme(level, formatOf(count.digits()), text));
    CTNumLvl override = file.createNumbering().getNum(id).getCTNum().addNewLvlOverride();
    override.setIlvl(BigInteger.valueOf(level));
    override.addNewStartOverride().setVal(BigInteger.valueOf(count.value()));
    return id;
  }

  private BigInteger start(Scheme scheme) {
    return file.createNumbering().addNum(schemes.computeIfAbsent(scheme, this::define));
  }

  /** Every level gets the scheme, so that an item can be moved in and out. */
  private BigInteger define(Scheme scheme) {
    CTAbstractNum definition = CTAbstractNum.Factory.newInstance();
    definition.setAbstractNumId(BigInteger.valueOf(schemes.size()));
    int hanging = Math.max(STEP_POINTS, POINTS_FOR_A_CHARACTER * (scheme.text().length() + 1));
    for (int depth = 0; depth < LEVELS; depth++) {
      CTLvl level = definition.addNewLvl();
      level.setIlvl(BigInteger.valueOf(depth));
      level.addNewStart().setVal(BigInteger.ONE);
      level.addNewNumFmt().setVal(scheme.format());
      level.addNewLvlText().setVal(scheme.text().replace("%", "%" + (depth + 1)));
      CTInd indent = level.addNewPPr().addNewInd();
      indent.setLeft(Twips.big(STEP_POINTS * (depth + 0.5) + hanging));
      indent.setHanging(Twips.big(hanging));
    }
    return file.createNumbering().addAbstractNum(new XWPFAbstractNum(definition));
  }

  private static STNumberFormat.Enum formatOf(Count.Digits digits) {
    return switch (digits) {
      case DECIMAL -> STNumberFormat.DECIMAL;
      case SMALL_LETTERS -> STNumberFormat.LOWER_LETTER;
      case CAPITALS -> STNumberFormat.UPPER_LETTER;
      case SMALL_ROMAN -> STNumberFormat.LOWER_ROMAN;
      case CAPITAL_ROMAN -> STNumberFormat.UPPER_ROMAN;
    };
  }
}
