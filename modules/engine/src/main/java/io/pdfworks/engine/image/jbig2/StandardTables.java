package io.pdfworks.engine.image.jbig2;

import java.util.List;

/** Tables B.1 to B.15. */
final class StandardTables {
  private static final List<CodeTable> TABLES =
      List.of(
          table(0, "123030", "48g"),
          table(0, "12345066", "00036"),
          table(-256, "812345876", "800036"),
          table(1, "12345050", "00036"),
          table(-255, "712345760", "800036"),
          table(-2048, "544455423344660", "a9876557789a"),
          table(-1024, "4345544554333550", "987655556789a"),
          table(-15, "898974256364455676992", "31100010041456778a"),
          table(-31, "8989743356364455676992", "422111111152567889b"),
          table(-21, "787525678256666667882", "4000200006556789ab"),
          table(1, "124455677777070", "010112223456"),
          table(1, "123556777778080", "001011012345"),
          table(1, "134543666667070", "000013123456"),
          table(-2, "33133000", "00000"),
          table(-24, "76543134567770", "42100000124"));

  private StandardTables() {}

  static CodeTable get(int number) {
    return TABLES.get(number - 1);
  }

  /** Takes a hexadecimal digit for each length, but g for 16. */
  private static CodeTable table(int lowest, String prefixLengths, String rangeBits) {
    return new CodeTable(lowest, digits(prefixLengths), digits(rangeBits));
  }

  private static int[] digits(String text) {
    return text.chars().map(digit -> Character.digit((char) digit, 17)).toArray();
  }
}
