package io.pdfworks.converters.writing.slides;

import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Picture;
import java.io.IOException;
import org.apache.poi.sl.usermodel.PictureData.PictureType;
import org.apache.poi.xslf.usermodel.XSLFPictureData;
import org.apache.poi.xslf.usermodel.XSLFPictureShape;
import org.apache.poi.xslf.usermodel.XSLFRelation;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.openxmlformats.schemas.drawingml.x2006.main.CTBlipFillProperties;
import org.openxmlformats.schemas.presentationml.x2006.main.CTBackgroundProperties;
import org.openxmlformats.schemas.presentationml.x2006.main.CTPicture;

/** A slide's pictures. */
final class Artwork {
  private final XSLFSlide slide;
  private final Fit fit;
  private final Room room;

  Artwork(XSLFSlide slide, Fit fit, Room room) {
    this.slide = slide;
    this.fit = fit;
    this.room = room;
  }

  /** As the background where it can be, so that a click selects what lies on it. */
  void addBackdrop(Picture.Image image, Folio folio) {
    if (!fit.fillsSlide()) {
      add(image, new Box(0, 0, folio.width(), folio.height()), "");
      return;
    }
    String id =
        slide.addRelation(null, XSLFRelation.IMAGES, store(image)).getRelationship().getId();
    CTBackgroundProperties background = slide.getXmlObject().getCSld().addNewBg().addNewBgPr();
    CTBlipFillProperties fill = background.addNewBlipFill();
    fill.addNewBlip().setEmbed(id);
    fill.addNewStretch().addNewFillRect();
    background.addNewEffectLst();
  }

  void add(Picture picture) throws IOException {
    Picture.Image image = picture.pixels() == null ? null : picture.pixels().load();
    if (image != null) {
      add(image, picture.box(), picture.words());
    }
  }

  private void add(Picture.Image image, Box box, String words) {
    XSLFPictureShape shape = slide.createPicture(store(image));
    shape.setAnchor(fit.place(box));
    ((CTPicture) shape.getXmlObject()).getNvPicPr().getCNvPr().setDescr(Ooxml.text(words));
  }

  private XSLFPictureData store(Picture.Image image) {
    room.takeFor(image);
    return slide
        .getSlideShow()
        .addPicture(
            image.bytes(), image.type() == FileType.PNG ? PictureType.PNG : PictureType.JPEG);
  }
}
