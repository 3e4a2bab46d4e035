package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The header of a VP8 key frame, and the partitions of data that follow it. */
final class LossyHeader {
  private static final int FIRST_PARTITION_AT = 10;
  private static final int SEGMENTS = 4;
  private static final int[] SEGMENT_TREE = {2, 4, 0, -1, -2, -3};
  private static final int COARSEST_QUANTIZER = 127;
  private static final int STRONGEST_FILTER = 63;

  /** The steps in which one kind of block's first coefficient, and its others, are counted. */
  record Steps(int first, int others) {}

  /** The settings that a share of the macroblocks have in common. */
  record Segment(
      Steps luma, Steps lumaMeans, Steps chroma, int filterLevel, int splitFilterLevel) {}

  final BoolDecoder modes;
  final List<BoolDecoder> partitions = new ArrayList<>();
  final int[] tokenProbabilities = LossyTables.TOKEN_PROBABILITIES.clone();
  final boolean hasSimpleFilter;
  final int sharpness;

  private final List<Segment> segments = new ArrayList<>();
  private final int[] quantizers = new int[SEGMENTS];
  private final int[] filterLevels = new int[SEGMENTS];
  private final int skipProbability;
  private boolean segmentsAreAbsolute;
  private int @Nullable [] segmentProbabilities;

  LossyHeader(FileBytes frame) {
    long tag = frame.number(0, 3);
    if (tag % 2 != 0) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    modes = new BoolDecoder(frame.slice(FIRST_PARTITION_AT, tag >> 5));
    // The colour space and the need to clamp, which leave no choice.
    modes.number(2);
    if (modes.flag()) {
      readSegments();
    }
    hasSimpleFilter = modes.flag();
    int filterLevel = modes.number(6);
    sharpness = modes.number(3);
    boolean adjustsFilter = modes.flag();
    int[] filterChanges = adjustsFilter && modes.flag() ? readSigned(8, 6) : new int[8];
    openPartitions(frame.from(FIRST_PARTITION_AT + (tag >> 5)), 1 << modes.number(2));
    int quantizer = modes.number(7);
    int[] quantizerChanges = readSigned(5, 4);
    for (int at = 0; at < SEGMENTS; at++) {
      quantizers[at] += segmentsAreAbsolute ? 0 : quantizer;
      int level = filterLevels[at] + (segmentsAreAbsolute ? 0 : filterLevel) + filterChanges[0];
      segments.add(
          segment(
              quantizers[at],
              quantizerChanges,
              filterLevel == 0 ? 0 : level,
              filterLevel == 0 ? 0 : level + filterChanges[4]));
    }
    // Whether the probabilities last beyond this frame.
    modes.flag();
    for (int at = 0; at < tokenProbabilities.length; at++) {
      if (modes.read(LossyTables.TOKEN_UPDATE_PROBABILITIES[at])) {
        tokenProbabilities[at] = modes.number(8);
      }
    }
    skipProbability = modes.flag() ? modes.number(8) : -1;
  }

  Segment readSegment() {
    return segments.get(
        segmentProbabilities == null ? 0 : modes.choose(SEGMENT_TREE, segmentProbabilities, 0));
  }

  boolean readSkip() {
    return skipProbability >= 0 && modes.read(skipProbability);
  }

  /**
   * From 95 down to 75: high enough that its own loss is small beside the loss there already is.
   */
  int jpegQuality() {
    int finest =
        segmentProbabilities == null ? quantizers[0] : Arrays.stream(quantizers).min().orElse(0);
    return 95 - within(finest / 3, 20);
  }

  private void readSegments() {
    boolean hasMap = modes.flag();
    if (modes.flag()) {
      segmentsAreAbsolute = modes.flag();
      System.arraycopy(readSigned(SEGMENTS, 7), 0, quantizers, 0, SEGMENTS);
      System.arraycopy(readSigned(SEGMENTS, 6), 0, filterLevels, 0, SEGMENTS);
    }
    if (hasMap) {
      segmentProbabilities = new int[SEGMENTS - 1];
      for (int at = 0; at < segmentProbabilities.length; at++) {
        segmentProbabilities[at] = modes.flag() ? modes.number(8) : 255;
      }
    }
  }

  private int[] readSigned(int count, int bits) {
    int[] numbers = new int[count];
    for (int at = 0; at < count; at++) {
      numbers[at] = modes.optionalSigned(bits);
    }
    return numbers;
  }

  /** The lengths of all but the last come first. */
  private void openPartitions(FileBytes data, int count) {
    long start = 3L * (count - 1);
    for (int at = 0; at < count; at++) {
      long length = at < count - 1 ? data.number(3L * at, 3) : data.length() - start;
      partitions.add(new BoolDecoder(data.slice(start, length)));
      start += length;
    }
  }

  private static Segment segment(int quantizer, int[] changes, int level, int splitLevel) {
    return new Segment(
        new Steps(firstStep(quantizer + changes[0]), otherStep(quantizer)),
        new Steps(
            2 * firstStep(quantizer + changes[1]),
            Math.max(8, otherStep(quantizer + changes[2]) * 155 / 100)),
        new Steps(
            Math.min(132, firstStep(quantizer + changes[3])), otherStep(quantizer + changes[4])),
        within(level, STRONGEST_FILTER),
        within(splitLevel, STRONGEST_FILTER));
  }

  private static int firstStep(int quantizer) {
    return LossyTables.FIRST_STEPS[within(quantizer, COARSEST_QUANTIZER)];
  }

  private static int otherStep(int quantizer) {
    return LossyTables.OTHER_STEPS[within(quantizer, COARSEST_QUANTIZER)];
  }

  private static int within(int value, int most) {
    return Math.max(0, Math.min(value, most));
  }
}
