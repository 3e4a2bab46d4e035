package io.pdfworks.converters.ocr;

import com.sun.jna.Memory;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.facilities.Recognizer.Line;
import java.util.List;
import java.util.Map;
import net.sourceforge.tess4j.ITessAPI.TessBaseAPI;
import net.sourceforge.tess4j.ITessAPI.TessOcrEngineMode;
import net.sourceforge.tess4j.ITessAPI.TessPageSegMode;
import net.sourceforge.tess4j.ITessAPI.TessResultIterator;
import net.sourceforge.tess4j.TessAPI;

/** One instance of Tesseract with its models loaded. One thread at a time may use it. */
final class Engine implements AutoCloseable {
  /** What Tesseract is told of every view, whose letters have about the size that this implies. */
  static final int DPI = 250;

  private static final TessAPI API = TessAPI.INSTANCE;

  private static final Map<String, String> SETTINGS =
      Map.of(
          // A line's text then has spaces only where the model saw some.
          "preserve_interword_spaces", "1",
          // Only the engine of Tesseract 3 made use of a typewriter's pitch.
          "textord_all_prop", "1");

  enum Layout {
    /** Columns, pictures and text that runs down the page are told apart. */
    PAGE(TessPageSegMode.PSM_AUTO),
    LINES(TessPageSegMode.PSM_SINGLE_BLOCK),
    LINES_DOWNWARDS(TessPageSegMode.PSM_SINGLE_BLOCK_VERT_TEXT);

    private final int mode;

    Layout(int mode) {
      this.mode = mode;
    }
  }

  private final TessBaseAPI handle = API.TessBaseAPICreate();
  private final List<String> languages;

  Engine(String models, List<String> languages) {
    this.languages = languages;
    String codes = String.join("+", languages);
    API.TessBaseAPIInit2(handle, models, codes, TessOcrEngineMode.OEM_LSTM_ONLY);
    List<String> loaded = loadedLanguages();
    for (String language : languages) {
      if (!loaded.contains(language)) {
        close();
        throw new ToolException(
            ToolException.Code.UNAVAILABLE,
            null,
            "Tesseract cannot load the language %s. Install it on the server again, for Tesseract 4 or later."
                .formatted(language));
      }
    }
    SETTINGS.forEach((name, value) -> API.TessBaseAPISetVariable(handle, name, value));
  }

  List<String> languages() {
    return languages;
  }

  /** Whether it reads a doubtful line a second time, as light on dark. */
  void tryInverted(boolean tries) {
    API.TessBaseAPISetVariable(handle, "tessedit_do_invert", tries ? "1" : "0");
  }

  /** The picture is that of the view, and the lines are in upright space. */
  List<Line> read(Gray picture, View view, Layout layout) {
    API.TessBaseAPISetPageSegMode(handle, layout.mode);
    show(picture);
    try {
      TessResultIterator words =
          API.TessBaseAPIRecognize(handle, null) == 0 ? API.TessBaseAPIGetIterator(handle) : null;
      if (words == null) {
        return List.of();
      }
      try (Results results = new Results(API, words, view)) {
        return results.lines();
      }
    } finally {
      API.TessBaseAPIClear(handle);
    }
  }

  @Override
  public void close() {
    API.TessBaseAPIDelete(handle);
  }

  /** Tesseract makes its own copy. A direct buffer would wait for a collection to be freed. */
  private void show(Gray picture) {
    try (Memory pixels = new Memory(picture.pixels().length)) {
      pixels.write(0, picture.pixels(), 0, picture.pixels().length);
      API.TessBaseAPISetImage(
          handle,
          pixels.getByteBuffer(0, pixels.size()),
          picture.width(),
          picture.height(),
          1,
          picture.width());
    }
    API.TessBaseAPISetSourceResolution(handle, DPI);
  }

  private List<String> loadedLanguages() {
    var codes = API.TessBaseAPIGetLoadedLanguagesAsVector(handle);
    try {
      return List.of(codes.getPointer().getStringArray(0));
    } finally {
      API.TessDeleteTextArray(codes);
    }
  }
}
