package io.pdfworks.converters.writing.slides;

import io.pdfworks.converters.ooxml.Hyperlinks;
import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.facilities.DocumentWriter;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Table;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.poi.sl.usermodel.Placeholder;
import org.apache.poi.xslf.usermodel.SlideLayout;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFSlideLayout;
import org.apache.poi.xslf.usermodel.XSLFSlideMaster;
import org.apache.poi.xslf.usermodel.XSLFTextBox;
import org.apache.poi.xslf.usermodel.XSLFTextShape;

/** A slide for each page, all of the size that most pages have. */
public final class Deck {
  /** In points: PowerPoint's slides measure from 1 to 56 inches. */
  private static final int SHORTEST_SIDE = 72;

  private static final int LONGEST_SIDE = 4032;

  private final XMLSlideShow file;
  private final List<Folio> folios;
  private final DocumentWriter.Order order;
  private final Room room;
  private final Map<Integer, XSLFSlide> slides = new HashMap<>();
  private final Lettering lettering;

  public Deck(XMLSlideShow file, Prose prose, DocumentWriter.Order order) {
    this.file = file;
    this.order = order;
    folios = prose.folios();
    room = new Room(order.monitor());
    lettering = new Lettering(room, slides);
  }

  public void fill(DocumentWriter.Dissection dissection) throws IOException {
    resize(Commonest.of(folios, Deck::sizeFor, file.getPageSize()));
    XSLFSlideLayout titled = file.getSlideMasters().getFirst().getLayout(SlideLayout.TITLE_ONLY);
    // A link may lead to a later slide.
    for (Folio folio : folios) {
      room.takeOne();
      slides.put(folio.number(), file.createSlide(titled));
    }
    for (Folio folio : folios) {
      fill(Objects.requireNonNull(slides.get(folio.number())), dissection.takeApart(folio));
    }
    Hyperlinks.warnOfMissing(lettering.missingPages(), order.warnings());
  }

  private void fill(XSLFSlide slide, DocumentWriter.Slide page) throws IOException {
    Fit fit = Fit.of(page.folio(), file.getPageSize());
    Artwork artwork = new Artwork(slide, fit, room);
    if (page.backdrop() != null) {
      artwork.addBackdrop(page.backdrop(), page.folio());
    }
    // The title is made anew, since it must lie above the pictures.
    List.of(slide.getPlaceholders()).forEach(slide::removeShape);
    List<Stack> stacks = new ArrayList<>();
    Stack open = null;
    for (Element element : page.folio().body()) {
      switch (element) {
        case Paragraph paragraph -> open = Stack.joinOrStart(open, paragraph, stacks);
        case Picture picture -> artwork.add(picture);
        case Table table ->
            new Grids(lettering, fit, room).add(slide, table, page.isPrintInBackdrop());
      }
    }
    boolean hasTitle = false;
    for (Stack stack : stacks) {
      XSLFTextBox box = slide.createTextBox();
      if (stack.isHeading() && !hasTitle) {
        hasTitle = true;
        box.setPlaceholder(Placeholder.TITLE);
      }
      new TextBoxes(lettering, fit).fill(box, stack, page.isPrintInBackdrop());
    }
  }

  /** The layouts' placeholders follow, for slides that are added later. */
  private void resize(Dimension size) {
    double across = size.getWidth() / file.getPageSize().width;
    double down = size.getHeight() / file.getPageSize().height;
    XSLFSlideMaster master = file.getSlideMasters().getFirst();
    IdentityHashMap<XSLFTextShape, Rectangle2D> places = new IdentityHashMap<>();
    Stream.concat(Stream.of(master), Stream.of(master.getSlideLayouts()))
        .flatMap(sheet -> Stream.of(sheet.getPlaceholders()))
        .filter(shape -> shape.getAnchor() != null)
        .forEach(shape -> places.put(shape, shape.getAnchor()));
    places.forEach((shape, old) ->
        shape.setAnchor(
            new Rectangle2D.Double(
                across * old.getX(),
                down * old.getY(),
                across * old.getWidth(),
                down * old.getHeight())));
    file.setPageSize(size);
  }

  private static Dimension sizeFor(Folio folio) {
    double scale = Math.min(1, LONGEST_SIDE / Math.max(folio.width(), folio.height()));
    return new Dimension(
        Math.clamp(Math.round(scale * folio.width()), SHORTEST_SIDE, LONGEST_SIDE),
        Math.clamp(Math.round(scale * folio.height()), SHORTEST_SIDE, LONGEST_SIDE));
  }
}
