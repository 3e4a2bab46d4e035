package io.pdfworks.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.PackagedHost;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinguistTest {
  private static final Linguist LINGUIST = new Linguist(new PackagedHost());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          en | The tenant must pay the rent on the first day of each month.
          de | Der Mieter muss die Miete am ersten Tag jedes Monats zahlen.
          fr | Le locataire doit payer le loyer le premier jour de chaque mois.
          es | El inquilino debe pagar el alquiler el primer día de cada mes.
          pt | O inquilino deve pagar a renda no primeiro dia de cada mês, sem exceção.
          it | L'inquilino deve pagare l'affitto il primo giorno di ogni mese.
          nl | De huurder moet de huur op de eerste dag van elke maand betalen.
          pl | Najemca musi płacić czynsz pierwszego dnia każdego miesiąca.
          tr | Kiracı, kirayı her ayın ilk günü ödemek zorundadır.
          vi | Người thuê phải trả tiền nhà vào ngày đầu tiên của mỗi tháng.
          ru | Арендатор обязан вносить плату в первый день каждого месяца.
          uk | Орендар зобов'язаний вносити плату в перший день кожного місяця.
          ar | يجب على المستأجر دفع الإيجار في اليوم الأول من كل شهر.
          hi | किरायेदार को हर महीने के पहले दिन किराया देना होगा।
          ja | 借主は毎月一日に家賃を支払わなければならない。
          zh | 租户必须在每月的第一天支付租金。
          ko | 세입자는 매월 첫날에 집세를 내야 합니다.
          """)
  void aSentenceIsEnough(String language, String sentence) {
    assertThat(LINGUIST.guess(sentence).language()).isEqualTo(language);
  }

  @Test
  void whatSaysTooLittleIsInTheDocumentsLanguage() {
    assertThat(LINGUIST.guess("| 12 | 3,400 | kg |").expecting("de")).isEqualTo("de");
    assertThat(LINGUIST.guess("Information and communication").expecting("en")).isEqualTo("en");
  }
}
