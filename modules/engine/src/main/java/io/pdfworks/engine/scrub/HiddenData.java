package io.pdfworks.engine.scrub;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Form;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** The XFA, scripts, thumbnails, editors' data and attachments of a file. */
public final class HiddenData {
  public static final List<Place> PLACES =
      List.of(Place.XFA, Place.SCRIPTS, Place.THUMBNAILS, Place.EDITOR_DATA, Place.ATTACHMENTS);

  private final List<Part> parts;
  private final Progress progress;
  private final List<Find> finds = new ArrayList<>();
  private final Set<COSDictionary> gone = new HashSet<>();
  private final List<Part> photos = new ArrayList<>();

  HiddenData(List<Part> parts, Progress progress) {
    this.parts = parts;
    this.progress = progress;
    Set<COSBase> listedFiles = new HashSet<>();
    for (Part part : parts) {
      progress.checkpoint();
      if (part.role().hasOwnKeys()) {
        findXfa(part);
        Scripts.find(part, gone, finds);
        findThumbnails(part);
        EditorData.find(part, gone, finds);
        EmbeddedFiles.find(part, gone, finds);
        Cos.child(part.dictionary(), COSName.EF)
            .getValues()
            .forEach(data -> listedFiles.add(Cos.resolve(data)));
      }
      findPhotoThumbnail(part);
      if (part.role() == Role.FILE_STREAM && !listedFiles.contains(part.dictionary())) {
        finds.add(
            new Find(
                Place.ATTACHMENTS,
                part.page(),
                "A file without a name",
                part.dictionary(),
                () -> gone.add(part.dictionary())));
      }
    }
  }

  public static HiddenData in(Snapshot file, Progress progress) {
    return new HiddenData(Inventory.of(file, progress), progress);
  }

  public List<Find> at(Place place) {
    return finds.stream().filter(find -> find.place() == place).toList();
  }

  /** Call it once, with the file that was looked through. */
  public void drop(Snapshot file, Collection<Place> places, Warnings warnings) {
    List<Find> chosen = finds.stream().filter(find -> places.contains(find.place())).toList();
    chosen.forEach(find -> find.removal().run());
    AnnotationRemoval.apply(
        file,
        parts.stream()
            .filter(part -> EmbeddedFiles.isPin(part, gone))
            .map(Part::dictionary)
            .toList(),
        progress);
    Actions.drop(parts, gone, progress);
    // Last, because a photo gets a new dictionary, which the removals above would not reach.
    photos.forEach(photo -> Photos.dropNotes(photo, progress));
    COSDictionary catalog = file.catalog();
    if (places.contains(Place.XFA) && !at(Place.XFA).isEmpty()) {
      warnOfXfa(catalog.getBoolean(Form.NEEDS_RENDERING, false), warnings);
      catalog.removeItem(Form.NEEDS_RENDERING);
    }
    if (places.contains(Place.SCRIPTS)) {
      Cos.child(catalog, COSName.NAMES).removeItem(COSName.JAVA_SCRIPT);
      Cos.child(catalog, COSName.ACRO_FORM).removeItem(COSName.CO);
    }
    if (places.contains(Place.ATTACHMENTS)) {
      EmbeddedFiles.unlist(catalog);
    }
  }

  private static void warnOfXfa(boolean isDynamic, Warnings warnings) {
    warnings.add(
        Warnings.Code.XFA_DROPPED,
        isDynamic
            ? "The file is a dynamic XFA form, which draws its own pages, so without XFA the result has only its placeholder page. Print the form to PDF from Adobe Reader first."
            : "The file's XFA form holds a copy of all its data, and was left out. Its ordinary fields were kept.");
  }

  private void findXfa(Part part) {
    if (part.dictionary().containsKey(COSName.XFA)) {
      finds.add(Find.entry(Place.XFA, part, COSName.XFA, "An XFA form"));
    }
  }

  private void findPhotoThumbnail(Part part) {
    if (Photos.hasThumbnail(part, progress)) {
      finds.add(
          new Find(
              Place.THUMBNAILS,
              part.page(),
              "A photo's thumbnail, with its EXIF and other notes",
              new COSString(Photos.notesIn(part, progress).toArray()),
              () -> photos.add(part)));
    }
  }

  private void findThumbnails(Part part) {
    if (part.dictionary().getDictionaryObject(COSName.THUMB) instanceof COSStream) {
      finds.add(
          new Find(
              Place.THUMBNAILS,
              part.page(),
              "A page's thumbnail",
              null,
              () -> part.dictionary().removeItem(COSName.THUMB)));
    }
    if (part.role() == Role.XMP_STREAM && part.dictionary() instanceof COSStream stream) {
      String packet = Streams.bytesOf(stream);
      Reading pictures = new XmpText(packet).pictures();
      if (!pictures.text().isEmpty()) {
        finds.add(
            new Find(
                Place.THUMBNAILS,
                part.page(),
                "Thumbnails in XMP",
                null,
                () -> part.replaceData(pictures.cutAllFrom(packet).getBytes(ISO_8859_1), false)));
      }
    }
  }
}
