package io.pdfworks.engine.text.unicode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A number for every character, stored as the characters at which that number changes. */
final class StepTable {
  private final int[] starts;
  private final int[] values;

  private StepTable(Numbers numbers) {
    starts = new int[numbers.next()];
    values = new int[starts.length];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = (i == 0 ? 0 : starts[i - 1]) + numbers.next();
      values[i] = numbers.next();
    }
  }

  /** Reads what the fonts module writes, by name. */
  static Map<String, StepTable> readAll(byte[] file) {
    Map<String, StepTable> tables = new HashMap<>();
    Numbers numbers = new Numbers(file);
    while (numbers.at < file.length) {
      char[] name = new char[numbers.next()];
      for (int i = 0; i < name.length; i++) {
        name[i] = (char) numbers.next();
      }
      tables.put(new String(name), new StepTable(numbers));
    }
    return tables;
  }

  int of(int character) {
    int low = 0;
    for (int high = starts.length; high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (starts[middle] <= character) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return values[low];
  }

  /** The characters whose number is not 0. */
  List<Integer> members() {
    List<Integer> members = new ArrayList<>();
    for (int i = 0; i + 1 < starts.length; i++) {
      for (int character = starts[i]; values[i] != 0 && character < starts[i + 1]; character++) {
        members.add(character);
      }
    }
    return members;
  }

  private static final class Numbers {
    private final byte[] file;
    private int at;

    Numbers(byte[] file) {
      this.file = file;
    }

    int next() {
      int number = 0;
      int shift = 0;
      do {
        number |= (file[at] & 0x7f) << shift;
        shift += 7;
      } while (file[at++] < 0);
      return number;
    }
  }
}
