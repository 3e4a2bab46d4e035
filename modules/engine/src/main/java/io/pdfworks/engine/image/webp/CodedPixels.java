package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.ImageBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Reads lossless WebP's entropy coding: literals, copies of earlier pixels, and recent colours. */
final class CodedPixels {
  private static final int LITERALS = 256;
  private static final int LENGTH_CODES = 24;
  private static final int DISTANCE_CODES = 40;
  private static final int MOST_CACHE_BITS = 11;
  private static final int CACHE_HASH = 0x1e35a7bd;

  private record Step(int left, int up) {}

  /** What the smallest distance codes stand for: the pixels round about, nearest first. */
  private static final List<Step> NEARBY =
      IntStream.range(0, 16 * 8)
          .mapToObj(at -> new Step(at % 16 - 7, at / 16))
          .filter(step -> step.up() > 0 || step.left() > 0)
          .sorted(
              Comparator.<Step>comparingInt(
                      step -> step.left() * step.left() + step.up() * step.up())
                  .thenComparingInt(step -> Math.abs(step.left()))
                  .thenComparingInt(step -> -step.left()))
          .toList();

  private record Codes(
      PrefixCode green, PrefixCode red, PrefixCode blue, PrefixCode alpha, PrefixCode distance) {}

  private final LowBits in;
  private final int width;
  private final int height;
  private final ImageBudget budget;
  private final int cacheBits;
  private final int[] cache;
  private final Blocks choices;
  private final List<Codes> codes = new ArrayList<>();

  private CodedPixels(LowBits in, int width, int height, boolean isMain, ImageBudget budget) {
    this.in = in;
    this.width = width;
    this.height = height;
    this.budget = budget;
    cacheBits = in.flag() ? in.read(4) : 0;
    if (cacheBits > MOST_CACHE_BITS) {
      throw Lossless.damaged();
    }
    cache = new int[cacheBits == 0 ? 0 : 1 << cacheBits];
    choices = isMain && in.flag() ? Blocks.read(in, width, height, budget) : Blocks.WHOLE;
    int last = Arrays.stream(choices.values()).map(CodedPixels::choice).max().orElse(0);
    while (codes.size() <= last) {
      budget.checkpoint();
      codes.add(
          new Codes(
              PrefixCode.read(in, LITERALS + LENGTH_CODES + cache.length),
              PrefixCode.read(in, LITERALS),
              PrefixCode.read(in, LITERALS),
              PrefixCode.read(in, LITERALS),
              PrefixCode.read(in, DISTANCE_CODES)));
    }
  }

  /** The array may be larger than the image. */
  static void readMain(LowBits in, int width, int height, int[] pixels, ImageBudget budget) {
    new CodedPixels(in, width, height, true, budget).fill(pixels);
  }

  /** An image that says how to read or restore the main one. */
  static int[] readAside(LowBits in, int width, int height, ImageBudget budget) {
    int[] pixels = budget.allocate((long) width * height, int[]::new);
    new CodedPixels(in, width, height, false, budget).fill(pixels);
    return pixels;
  }

  private void fill(int[] pixels) {
    int x = 0;
    for (int at = 0, y = 0; y < height; ) {
      Codes here = codes.get(choice(choices.at(x, y)));
      int green = here.green().next(in);
      int count = 1;
      if (green < LITERALS) {
        int red = here.red().next(in);
        int blue = here.blue().next(in);
        pixels[at] = here.alpha().next(in) << 24 | red << 16 | green << 8 | blue;
      } else if (green < LITERALS + LENGTH_CODES) {
        count = amount(green - LITERALS);
        copy(pixels, at, count, distance(amount(here.distance().next(in))));
      } else {
        pixels[at] = cache[green - LITERALS - LENGTH_CODES];
      }
      for (int i = at; cacheBits > 0 && i < at + count; i++) {
        cache[(pixels[i] * CACHE_HASH) >>> (32 - cacheBits)] = pixels[i];
      }
      at += count;
      for (x += count; x >= width; x -= width, y++) {
        budget.checkpoint();
      }
    }
  }

  private void copy(int[] pixels, int at, int count, int distance) {
    if (distance > at || count > width * height - at) {
      throw Lossless.damaged();
    }
    for (int to = at; to < at + count; to++) {
      pixels[to] = pixels[to - distance];
    }
  }

  private int amount(int code) {
    if (code < 4) {
      return code + 1;
    }
    int extraBits = (code - 2) >> 1;
    return ((2 + (code & 1)) << extraBits) + in.read(extraBits) + 1;
  }

  private int distance(int code) {
    if (code > NEARBY.size()) {
      return code - NEARBY.size();
    }
    Step step = NEARBY.get(code - 1);
    return Math.max(1, step.left() + step.up() * width);
  }

  private static int choice(int pixel) {
    return (pixel >> 8) & 0xffff;
  }
}
