package io.pdfworks.converters.writing;

import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.converters.writing.slides.Deck;
import io.pdfworks.converters.writing.word.WordFile;
import io.pdfworks.engine.facilities.DocumentWriter;
import io.pdfworks.engine.prose.Prose;
import java.io.IOException;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

@Component
public final class PoiWriter implements DocumentWriter {
  @Override
  public void writeWord(Prose prose, Order order) throws IOException {
    try (XWPFDocument file = new XWPFDocument()) {
      new WordFile(file, prose, order).fill();
      Ooxml.save(file, prose.title(), order.timestampMillis(), order.sink());
    }
  }

  @Override
  public void writeSlides(Prose prose, Dissection dissection, Order order) throws IOException {
    try (XMLSlideShow file = new XMLSlideShow()) {
      new Deck(file, prose, order).fill(dissection);
      Ooxml.save(file, prose.title(), order.timestampMillis(), order.sink());
    }
  }
}
