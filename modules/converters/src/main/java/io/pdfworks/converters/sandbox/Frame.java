package io.pdfworks.converters.sandbox;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** What crosses the pipe at a time. */
@SuppressWarnings("ArrayRecordComponent")
record Frame(Kind kind, byte[] body) {
  /** What a sandbox that has been taken over can make the server allocate. */
  static final int MOST_BYTES = 16 << 20;

  enum Kind {
    BEGIN,
    MESSAGE,
    /** A piece of a file. An empty one ends it. */
    CHUNK,
    PROGRESS,
    REFUSAL,
    /** The converter threw something else, and the process is ending. */
    FAULT,
    /** It ran out of heap or of room for files, and the process is ending. */
    FULL,
    /** The sender has no more to say in this job. */
    END
  }

  static Frame of(Kind kind) {
    return new Frame(kind, new byte[0]);
  }

  static Frame read(DataInputStream in) throws IOException {
    int kind = in.readUnsignedByte();
    int length = in.readInt();
    if (kind >= Kind.values().length || length < 0 || length > MOST_BYTES) {
      throw new IOException("The pipe holds something other than frames");
    }
    byte[] body = new byte[length];
    in.readFully(body);
    return new Frame(Kind.values()[kind], body);
  }

  @SuppressWarnings("EnumOrdinal") // both ends are the same build
  void write(DataOutputStream out) throws IOException {
    out.writeByte(kind.ordinal());
    out.writeInt(body.length);
    out.write(body);
    out.flush();
  }
}
