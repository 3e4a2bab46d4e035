package io.pdfworks.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          EMAIL | Write to ⟦Jane.O'Neil+law@mail.example.co.uk⟧. Or <⟦jörg@example.de⟧>
          EMAIL | ⟦jane@¶example.com⟧ ⟦jane¶@example.com⟧ ⟦jane@example.¶com⟧ ⟦jane@exam-¶ple.com⟧
          EMAIL | ⟦jane@mail.example¶.org⟧, mail: ⟦jane.¶doe@example.com⟧ ⟦jane@exam¶ple.com⟧
          EMAIL | Acme Inc.¶⟦jane@example.com⟧.¶Then ⟦a@example.ie⟧¶⟦b@example.com⟧
          EMAIL | 10 @ 2.50ea, follow us @acme.news, root@localhost, pkg@1.2.3
          PHONE | ⟦(415) 555-0132⟧, ⟦415.555.0132⟧, ⟦1-800-555-0199⟧, ⟦415 555 0132⟧, ⟦415-555-¶0132⟧
          PHONE | ⟦+1 (415) 555-0132 ext. 12⟧ or ⟦+14155550132⟧ or ⟦415-555-0132x7⟧
          PHONE | ⟦+44 (0)20 7946 0958⟧, ⟦+33 1 23 45 67 89⟧, ⟦+49 30/1234567⟧, ⟦(+34) 612 345 678⟧
          PHONE | ⟦020 7946 0958⟧, ⟦01.23.45.67.89⟧, ⟦(02) 9876 5432⟧, ⟦0044 20 7946 0958⟧
          PHONE | ⟦(11) 91234-5678⟧, Tel: ⟦555-0132⟧, mobile ⟦9876543210⟧
          PHONE | ⟦+44 20 7946 0958⟧¶12 High Street, ⟦415-555-0132⟧ ⟦415-555-0133⟧
          PHONE | 1,234,567.89, invoice 4155550132, 2019-2024, 01.02.2024 10, 123-45-6789, 02134-1234
          PHONE | +12.5 +3.14159265, 120 340 5600 780, 192.168.100.200, ISBN 978-0-306-40615-7
          PHONE | NJ 08543-4500¶⟦(800) 555-0135⟧, 07/01/2015¶07/02/2015, .0175 .0265 .0351, a¶200¶500¶1000
          SSN   | ⟦123-45-6789⟧, ⟦123 45 6789⟧, ⟦123–45–¶6789⟧, SSN: ⟦123456789⟧
          SSN   | order 123456789, 9123-45-6789, 123-45-67890, 1-123-45-6789, 10 123 45 6789 20
          CARD  | ⟦4111 1111 1111 1111⟧, ⟦5500-0000-0000-0004⟧, ⟦378282246310005⟧, ⟦3782 822463 10005⟧
          CARD  | 2024 ⟦4111 1111¶1111 1111⟧ 12/27
          CARD  | 4111 1111 1111 1112, 0.4111111111111111, 2019 2020 2021 2022, 0000000000000000
          IBAN  | ⟦DE89 3704 0044 0532 0130 00⟧ EUR, ⟦GB82WEST12345698765432⟧, ⟦NO93 8601¶1117 947⟧
          IBAN  | IBAN⟦FR14 2004 1010 0505 0001 3M02 606⟧, not DE89 3704 0044 0532 0130 01
          DATE  | ⟦3/15/2024⟧, ⟦15.03.24⟧, ⟦2024-03-15⟧T10:00, ⟦15. 3. 2024⟧, ⟦2024年3月15日⟧
          DATE  | ⟦March 15, 2024⟧; ⟦15th of Mar. 2024⟧; ⟦15-Mar-24⟧; ⟦May 2024⟧; on ⟦June 5th⟧
          DATE  | this ⟦1st day of Septem-¶ber, 2024⟧; ⟦3. März 2024⟧; ⟦5 de mayo de 2024⟧; ⟦5 May⟧
          DATE  | section 5 may apply, version 1.2.10, 10.10.10.10, in 2024, 13/13/2024, 1/2, in May
          """)
  void aPresetFindsWhatPeopleWriteAndNoOrdinaryNumber(Preset preset, String marked) {
    Found.assertFindsMarked(marked, Query.of(List.of(), List.of(), List.of(preset), true, false));
  }

  @Test
  void noTextMakesASearchFail() {
    Query query =
        Query.of(List.of("a-1"), List.of("\\d+ ?"), List.of(Preset.values()), false, true);
    String[] pieces =
        "0|1|23|415|2024|+|(|)|-|.|/|@| |\n|\0|de|may|x|´|¨|\u0301|¹|ﬁ|年|\ud83d".split("\\|", -1);
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      String text =
          random
              .ints(random.nextInt(12), 0, pieces.length)
              .mapToObj(i -> pieces[i])
              .collect(Collectors.joining());
      assertThat(query.find(query.without(text, Found.PROGRESS), Found.PROGRESS)).isEmpty();
    }
  }
}
