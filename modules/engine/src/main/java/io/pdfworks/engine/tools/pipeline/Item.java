package io.pdfworks.engine.tools.pipeline;

import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.tools.Passwords;
import io.pdfworks.engine.tools.Workbench;
import org.jspecify.annotations.Nullable;

/**
 * A file on its way through the steps.
 *
 * @param origin which of the call's files it came of, or {@link #SEVERAL}
 * @param mediaType null for a file as it was given, which the tool will judge
 * @param pageCount 0 unless it is known to be a PDF
 */
record Item(Source source, int origin, String password, @Nullable String mediaType, int pageCount) {
  static final int SEVERAL = -1;

  /** Stands for a file that a step could not read, and is refused by all others in its words. */
  private record Unreadable(String name, ToolException refusal) implements Source {
    @Override
    public long length() {
      return 1;
    }

    @Override
    public void read(long position, byte[] into, int offset, int count) {
      throw refusal;
    }
  }

  static Item given(Workbench bench, int index) {
    Source source = bench.request().files().get(index);
    return new Item(source, index, Passwords.forFile(bench.options(), index), null, 0);
  }

  /** The file itself must not go on: a later step might read it, with this step's work undone. */
  Item unreadable(ToolException refusal) {
    return new Item(new Unreadable(source.name(), refusal), origin, "", null, 0);
  }

  boolean isUnreadable() {
    return source instanceof Unreadable;
  }

  @Override
  public String toString() {
    return "Item[" + origin + "]";
  }
}
