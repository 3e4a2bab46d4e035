package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * {@code docs/architecture/schema.md} is what the migrations make. {@code -DupdateDocs} rewrites
 * it.
 */
class SchemaDocsTest {
  private static final Path PAGE = Path.of("../docs/architecture/schema.md");

  private static final String HEAD =
      """
      # Schema

      Made by `SchemaDocsTest` from [the migrations](../../db/migration), whose comments give the reasons. A `?` marks a column that may
      be null, and an arrow the table that it refers to. [Storage](../security/storage.md#encryption) says what is sealed.

      | Table | Columns | Indexes |
      |---|---|---|
      """;

  private static final String ROWS =
      """
      select format('| `%s`%s | %s | %s |', relname, case relkind when 'p' then ', by month' end,
        (select string_agg(format('`%s` %s%s%s', attname, replace(format_type(atttypid, atttypmod), 'timestamp with time zone', 'timestamptz'),
             case when not attnotnull then '?' end,
             (select ' → ' || min(confrelid::regclass::text) from pg_constraint where conrelid = t.oid and contype = 'f' and conkey = array[attnum])),
           ', ' order by attnum)
         from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped),
        (select string_agg(shape, ', ' order by shape)
         from pg_index, format('%s`%s`%s', case when indisprimary then 'key ' when indisunique then 'unique ' end,
           substring(pg_get_indexdef(indexrelid) from 'USING btree \\((.*?)\\)(?: WHERE|$)'), case when indpred is not null then ' (partial)' end) shape
         where indrelid = t.oid))
      from pg_class t
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition and relname <> 'flyway_schema_history'
      order by relname
      """;

  @Test
  void thePageIsCurrent() throws IOException {
    String page =
        HEAD + String.join("\n", TestServer.SHARED.sql(ROWS).query(String.class).list()) + "\n";
    if (System.getProperty("updateDocs") != null) {
      Files.writeString(PAGE, page);
    }

    assertThat(PAGE).content(UTF_8).isEqualTo(page);
  }
}
